import js from '@eslint/js';
import globals from 'globals';

/** These differ between engines, or from what Rust does under the same name. */
const INEXACT = [
  'sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh',
  'exp', 'expm1', 'log', 'log1p', 'log2', 'log10', 'pow', 'cbrt', 'hypot', 'min', 'max', 'round', 'random',
];
const message = 'It may give other bits elsewhere; see docs/contributing.md.';

export default [
  { ignores: ['target', 'js/types', 'viewer'] },
  js.configs.recommended,
  { ignores: ['golden/prototype/**'], languageOptions: { globals: globals.node } },
  {
    files: ['golden/prototype/**'],
    rules: {
      'no-restricted-properties': ['error', ...INEXACT.map((property) => ({ object: 'Math', property, message }))],
      'no-restricted-syntax': ['error', { selector: '[operator="**"], [operator="**="]', message }],
    },
  },
];
