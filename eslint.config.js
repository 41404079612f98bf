import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  { ignores: ['build/', '.env/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  { files: ['**/*.mjs', '*.js'], languageOptions: { globals: globals.node } },
  // These also hold functions that run inside the page.
  {
    files: ['tests/e2e/{web*,victory.test}.mjs', 'tests/e2e/web/*.mjs', 'web/measure*.mjs'],
    languageOptions: { globals: globals.browser },
  },
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ['web/**/*.ts'] })),
  {
    files: ['web/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
];
