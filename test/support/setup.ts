import { setFlagsFromString } from 'node:v8';
import fc from 'fast-check';
import './cores.js';

fc.configureGlobal({ seed: 17682 });
// As in the command line: optimising a grammar takes far longer than using it.
setFlagsFromString('--liftoff-only');
// Loading extra certificates would double the time that each process takes to start.
delete process.env.NODE_EXTRA_CA_CERTS;
