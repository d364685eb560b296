// Node loads this before the binary, for a test that asks for a quick run.
import { CONDITIONS } from '../../dist/check/options.js';
import { QUICK } from './conditions.js';
import './cores.js';

Object.assign(CONDITIONS, QUICK);
