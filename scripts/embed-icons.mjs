// embed-icons.mjs ICONS LIST OUTPUT: writes the C++ that holds the icons which the files in LIST name.
// cmake/icons.cmake runs it. Any word that is a field's value may be an icon's name.
import { readFileSync, writeFileSync } from 'node:fs';
import svgpath from 'svgpath';

/**
 * A unit is a 512th of an icon's width, and the decimals are half of its compressed size. Points are rounded
 * where they lie, so that errors do not add up, and arcs become curves, since rounding can move an arc far.
 */
function outlineOf({ body }) {
  return svgpath(/ d="([^"]+)/.exec(body)[1]).abs().unarc().round(0).rel().toString();
}

const [iconsPath, listPath, outputPath] = process.argv.slice(2);
const { icons } = JSON.parse(readFileSync(iconsPath, 'utf8'));
const texts = readFileSync(listPath, 'utf8').trim().split(';').map((path) => readFileSync(path, 'utf8'));
const named = new Set([...texts.join().matchAll(/(?<!"style"): "([a-z0-9-]+)"/g)].map(([, name]) => name));
const entries = Object.entries(icons).filter(([name]) => named.has(name)).map(([name, icon]) => `        {"${name}", "${outlineOf(icon)}"},\n`);

writeFileSync(
  outputPath,
  `#include "loading/art/icons.hpp"

const std::map<std::string_view, std::string_view>& wickdelve::built_in_icons() {
    static const std::map<std::string_view, std::string_view> icons{
${entries.join('')}    };
    return icons;
}
`,
);
