import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Imports point down this list, never up. */
const LAYERS =
  'cli system output review trace fix observe check run languages syntax text game'.split(' ');
const PURE = LAYERS.slice(LAYERS.indexOf('output'));
/** A language's build stands in that language's folder, but belongs to the layer `system`. */
const BUILDS = 'src/languages/*/build*.ts';

const layerRules = LAYERS.map((layer, index) => {
  const above = LAYERS.slice(0, index).map((name) => `../**/${name}/**`);
  const needsNode = ['node:*', '**/build*.js'];
  const patterns = [
    ...(above.length > 0 ? [{ group: above, message: 'Imports point down the layers.' }] : []),
    ...(PURE.includes(layer) ? [{ group: needsNode, message: 'This runs in browsers too.' }] : []),
    ...(layer === 'game' ? [{ regex: '^[^.]', message: 'The core has no dependencies.' }] : []),
  ];
  return {
    files: [`src/${layer}/**`, ...(layer === 'system' ? [BUILDS] : [])],
    ignores: layer === 'languages' ? [BUILDS] : [],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

export default defineConfig(
  globalIgnores(['dist', 'reports', '.stryker-tmp', 'test/cases']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts', 'web/**/*.ts', 'drivers/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-duplicate-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  // As on Programmers, nothing in the file calls or exports the solution.
  {
    files: ['examples/javascript/**'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { varsIgnorePattern: '^solution$' }] },
  },
  layerRules,
);
