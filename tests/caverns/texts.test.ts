import { expect, test } from 'vitest';
import { controlFor } from '../../src/engine/controls';
import { caverns } from '../../src/games/caverns/game';
import { loadPage, loadTips } from '../../src/storage/texts';

test('how to play fits one page, and the help its width', () => {
  expect(loadPage('caverns', 'intro').length).toBeLessThanOrEqual(20);
  const lines = [...loadPage('caverns', 'intro'), ...loadPage('caverns', 'help')];
  expect(lines.filter((line) => line.length > 76)).toEqual([]);
});

test.each([...loadTips('caverns')])('the tip for %s names real keys, and fits a line', (_, tip) => {
  for (const [, verb] of tip.matchAll(/\{(.*?)\}/g)) expect(controlFor(caverns.controls, verb), verb).toBeDefined();
  expect(tip.replace(/\{.*?\}/g, 'K').length).toBeLessThanOrEqual(76);
});
