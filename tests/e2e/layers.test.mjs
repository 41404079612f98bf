import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, tempFolder } from './support/program.mjs';

function checkLayers(files) {
  const script = join(root, 'scripts/check-layers.mjs');
  return spawnSync(process.execPath, [script, '.'], { cwd: tempFolder(files), encoding: 'utf8' });
}

test('the layer check accepts includes that run the right way', () => {
  const { status, stdout } = checkLayers({
    'ui/menus/title.cpp': '#include "view/view.hpp"\n#include <wickdelve/grid/point.hpp>\n#include <fmt/format.h>',
    'grid/line.cpp': '#include <vector>\n#include "bits.hpp"',
    'grid/bits.hpp': '',
    'cli/bot.cpp': '// isatty(2)\nauto text = R"(\n__x ?: y)" "fileno("; int many = 1\'000; clock.sleep(); f(__VA_ARGS__);',
    'platform/native/disk.cpp': '#include <unistd.h>\nssize_t count = __builtin_clz(1);',
  });
  assert.equal(status, 0);
  assert.match(stdout, /^5 files/);
});

for (const [file, line, complaint] of [
  ['ui/map.cpp', '#include "rules/world.hpp"', 'ui/map.cpp:2: ui may not use rules'],
  ['bots/spy.hpp', ' # include <rules/world.hpp>', 'bots may not use rules'],
  ['bots/spy.cpp', '#include "forecast/imagined/imagine.hpp"', 'only forecast may use'],
  ['forecast/forecast.hpp', '#include "rules/world.hpp"', 'would show the rules'],
  ['ui/map.cpp', '#include "../rules/world.hpp"', 'ui may not use rules'],
  ['platform/window/menu.cpp', '#include "ui/ui.hpp"', 'platform/window may not use ui'],
  ['grid/line.cpp', '#include <fmt/format.h>', 'grid may use only the standard library'],
  ['ui/words/things.cpp', '#include "ui/drawing/map.hpp"', 'ui/words may not use ui/drawing'],
  ['ui/router.cpp', '#include "ui/play/play.hpp"', 'ui may not use ui/play'],
  ['cli/simulate.cpp', '#include <unistd.h>', 'unistd.h is not portable'],
  ['run/file.cpp', '#include <bits/stdc++.h>', 'is not portable'],
  ['cli/simulate.cpp', 'return ::isatty(2);', 'cli/simulate.cpp:2: isatty is POSIX'],
  ['rules/turn.cpp', "int bits = 1'000 + __builtin_clz(1'000);", '__builtin_clz is an extension'],
  ['misc/helpers.cpp', '', 'is in no layer'],
]) {
  test(`the layer check refuses ${file} with ${line || 'no includes'}`, () => {
    const { status, stderr } = checkLayers({ 'rules/world.hpp': '', [file]: `// first line\n${line}\n` });
    assert.equal(status, 1);
    assert.ok(stderr.includes(complaint), stderr);
  });
}
