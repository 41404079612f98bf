// check-layers.mjs FOLDER: fails if a source includes a layer that its own may not use, or if a source
// outside platform/ uses anything but standard C++ and the portable libraries.
// docs/architecture.md gives the reasons for this table.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';

const viewAndBelow = ['grid', 'content', 'describe', 'mechanics', 'view'];
const shell = ['app', 'screen'];
const mayUse = {
  grid: [],
  content: ['grid'],
  mechanics: ['grid', 'content'],
  describe: ['grid', 'content', 'mechanics'],
  loading: ['grid', 'content', 'mechanics'],
  view: ['grid', 'content', 'describe', 'mechanics'],
  rules: viewAndBelow,
  forecast: [...viewAndBelow, 'rules'],
  assist: [...viewAndBelow, 'forecast'],
  run: [...viewAndBelow, 'rules'],
  bots: [...viewAndBelow, 'forecast', 'assist'],
  making: [...viewAndBelow, 'loading', 'rules', 'run', 'bots'],
  screen: ['grid'],
  paint: ['grid', 'content', 'screen'],
  ui: [...viewAndBelow, 'forecast', 'assist', 'screen'],
  app: [...viewAndBelow, 'loading', 'rules', 'forecast', 'assist', 'run', 'bots', 'making', 'screen', 'ui'],
  'platform/native': [...shell, 'content', 'loading'],
  'platform/window': [...shell, 'paint', 'platform/native'],
  'platform/terminal': [...shell, 'loading', 'platform/native'],
  'platform/text': [...shell, 'platform/native'],
  'platform/web': [...shell, 'paint', 'loading', 'making'],
};
mayUse.cli = Object.keys(mayUse);

/** The folders of ui, each of which may use those before it. The files beside them are open to all. */
const uiFolders = ['input', 'widgets', 'words', 'drawing', 'menus', 'control', 'play'];

/** Standard headers have neither a dot nor a slash, so these are all the others that are portable. */
const portableLibraries = /^(fmt\/|nlohmann\/|CLI\/|pugixml\.hpp$|utf8\.h$|zlib\.h$)/;

/** What some compilers or systems let through with only standard headers included. */
const unportable = [
  [/\b__(?!(?:VA_ARGS|VA_OPT|FILE|LINE|func)__|cplusplus|cpp_|has_)\w+|\[\[\s*(?:gnu|clang|msvc)::\w+|\b(?:asm|typeof)\s*\(|\?:/, 'is an extension'],
  [/#\s*pragma\s+(?!once\b)\w+/, 'is an extension'],
  [/\b(?:ssize_t|off_t|pid_t|mode_t|M_PI\w*|M_SQRT2|PATH_MAX|STD(?:IN|OUT|ERR)_FILENO|SIG(?:HUP|PIPE|KILL|QUIT|ALRM|TSTP|CONT|WINCH|USR\d))\b/, 'is POSIX'],
  [/(?<![\w.>])(?:isatty|fileno|fdopen|popen|(?:un)?setenv|getpid|mk[sd]temp|realpath|strn?casecmp|strn?dup|u?sleep|nanosleep|timegm|sigaction|wcwidth|\w+_r|\w+_unlocked)\s*\(/, 'is POSIX'],
];

const sources = process.argv[2];

function layerOf(path) {
  if (path.startsWith('wickdelve/grid/')) return 'grid';
  return Object.keys(mayUse).find((layer) => path.startsWith(`${layer}/`));
}

/** What is wrong with `file` including `header`, if anything. */
function fault(file, header) {
  const beside = join(dirname(file), header);
  const used = layerOf(existsSync(join(sources, beside)) ? beside : normalize(header));
  const layer = layerOf(file);
  if (!used) return foreignFault(layer, header);
  if (layer === 'ui' && used === 'ui') return uiFault(file, header);
  if (used === 'forecast' && layer !== used && header.includes('/imagined/')) return `only forecast may use ${header}`;
  if (used === 'rules' && /^forecast\/[^/]+\.hpp$/.test(file)) return `${file} would show the rules to those who include it`;
  return used !== layer && !mayUse[layer].includes(used) && `${layer} may not use ${used} (${header})`;
}

function foreignFault(layer, header) {
  if (!/[./]/.test(header) || layer.startsWith('platform/')) return false;
  if (layer === 'grid') return `grid may use only the standard library, not ${header}`;
  return !portableLibraries.test(header) && `${header} is not portable, so it belongs in platform/`;
}

function uiFault(file, header) {
  const [own, used] = [file, header].map((path) => uiFolders.indexOf(path.split('/')[1]));
  const isInFolder = file.split('/').length > 2;
  if (isInFolder && own < 0) return `${dirname(file)} has no place in the order of ui's folders`;
  return used > Math.max(own, 0) && `${dirname(file)} may not use ui/${uiFolders[used]} (${header})`;
}

/** The same lines, with nothing left of comments and literals. */
function codeOf(text) {
  const notCode = /\/\/.*|\/\*[^]*?\*\/|R"(\w*)\([^]*?\)\1"|"(?:\\.|[^"\\\n])*"|(?<![\da-f])'(?:\\.|[^'\\\n])+'/g;
  return text.replace(notCode, (found) => `""${found.replace(/[^\n]/g, '')}`);
}

function unportableIn(code) {
  for (const [pattern, what] of unportable) {
    const found = pattern.exec(code);
    if (found) return `${found[0].replace(/\s*\($/, '')} ${what}, so it belongs in platform/`;
  }
  return false;
}

function faultsIn(file) {
  const path = join(sources, file);
  if (!layerOf(file)) return [`${path}: is in no layer`];
  const text = readFileSync(path, 'utf8');
  const code = file.startsWith('platform/') ? [] : codeOf(text).split('\n');
  return text.split('\n').flatMap((line, index) => {
    const header = /^\s*#\s*include\s*["<]([^">]+)/.exec(line)?.[1];
    const found = header ? fault(file, header) : unportableIn(code[index] ?? '');
    return found ? [`${path}:${index + 1}: ${found}`] : [];
  });
}

const files = readdirSync(sources, { recursive: true }).filter((file) => /\.[ch]pp$/.test(file));
const faults = files.flatMap(faultsIn);
if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exit(1);
}
console.log(`${files.length} files keep to their layers`);
