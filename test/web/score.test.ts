import { expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.js';
import { isInView, press, text, usePage } from '../support/page.js';
import { inCi } from '../support/thorough.js';
import { describeWith } from '../support/tools.js';

describeWith('browser', CHROMIUM, () => {
  const { visit } = usePage();

  test('on a phone the total stays in view and in order, and all can be touched', async () => {
    const page = await visit('#/score', { viewport: { width: 320, height: 640 } });
    await page.fill('#game', '10T*10T*');
    expect(await isInView(page, '.total')).toBe(true);
    await page.getByRole('button', { name: /^10T:/ }).click();
    await press(page, '* Star');
    expect(await isInView(page, '.total')).toBe(true);
    expect(await text(page, '.sum')).toBe('4000 + 4000 + 2000 = 10000');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
    const boxes = await Promise.all(
      (await page.locator('button:visible, nav a').all()).map((one) => one.boundingBox()),
    );
    expect(boxes.filter(({ width, height }) => Math.min(width, height) < 44)).toEqual([]);
  });

  test.each(['Undo', ...inCi('Control+z')])(
    '%s takes back the last action, whatever it was',
    async (how) => {
      const page = await visit('#1S2D*3T');
      const undoes = async (act) => {
        const before = await page.inputValue('#game');
        await act();
        expect(await page.inputValue('#game')).not.toBe(before);
        await (how === 'Undo' ? press(page, 'Undo') : page.press('#game', how));
        expect(await page.inputValue('#game')).toBe(before);
      };
      await undoes(() => press(page, 'Clear'));
      await press(page, 'Redo');
      expect(await page.inputValue('#game')).toBe('');
      await undoes(() => press(page, '2S*3D*4T*'));
      await undoes(() => page.fill('#game', '1S22D*3T'));
      await page.fill('#game', '1S');
      await undoes(() => page.getByRole('button', { name: /^5D:/ }).click());
    },
  );

  test('typing a right game shows no error, and moves nothing', async () => {
    const page = await visit('#/score', { viewport: { width: 360, height: 640 } });
    const { y } = await page.locator('.board').boundingBox();
    for (const key of '10S*2D#3T') {
      await page.locator('#game').pressSequentially(key);
      expect([
        await page.locator('.problem').innerText(),
        (await page.locator('.board').boundingBox()).y,
      ]).toEqual(['', y]);
    }
    expect(await page.locator('.board.off').count()).toBe(1);
  });

  test('a suggestion can be clicked, and the game outlives a reload on Check', async () => {
    const page = await visit('#/score');
    await page.fill('#game', '1ㄴ2ㅇ*3ㅅ');
    await press(page, 'Did you mean 1S2D*3T?');
    await page.getByRole('link', { name: 'Check' }).click();
    await page.reload();
    await page.getByRole('link', { name: 'Score', exact: true }).click();
    expect(await text(page, '.total:visible')).toBe('Score 2 + 8 + 27 = 37');
  });
});
