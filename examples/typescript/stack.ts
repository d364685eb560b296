// Push each throw. An option pops what it changes, and pushes it back.
export function solution(game: string): number {
  // The 0 gives a star on the first throw something harmless to double.
  const stack = [0];
  const pop = (): number => stack.pop() ?? 0;
  let digits = '';
  for (const character of game) {
    if (character === '*') {
      const [current, previous] = [pop(), pop()];
      stack.push(previous * 2, current * 2);
    } else if (character === '#') {
      stack.push(-pop());
    } else if ('SDT'.includes(character)) {
      stack.push(Number(digits) ** ' SDT'.indexOf(character));
      digits = '';
    } else {
      digits += character;
    }
  }
  return stack.reduce((sum, value) => sum + value);
}
