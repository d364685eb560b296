import { solution } from '../../examples/solution.js';

const throws = [];
for (let points = 0; points <= 10; points++) {
  for (const bonus of 'SDT')
    for (const option of ['', '*', '#']) throws.push(points + bonus + option);
}
let sum = 0;
for (const a of throws) for (const b of throws) for (const c of throws) sum += solution(a + b + c);
process.exitCode = sum === 249_043_410 ? 0 : 1;
