// The tests keep every core busy themselves, so a second runner of a solution only costs its start.
// CI has two. A fixed number also keeps the order of a search the same on every machine.
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';

os.availableParallelism = () => (process.env.STARDART_THOROUGH ? 2 : 1);
syncBuiltinESMExports();
