import { expect, test, vi } from 'vitest';
import { loadTips } from '../../src/storage/texts';
import { Tips } from '../../src/ui/terminal/play/tips';

vi.mock('../../src/storage/profile', () => ({ loadProfile: () => ({ tips: [] }), remember: () => {} }));

const TIPS = loadTips('caverns');
const move = (...types: string[]) =>
  types.map((type) => ({ type, text: type, tone: type === 'roused' ? ('danger' as const) : ('plain' as const) }));

test('a tip ends when a foe falls, in a fight or not', () => {
  const tips = new Tips('caverns', true);
  tips.notice(move('roused'));
  expect(tips.current).toBe(TIPS.get('roused'));
  tips.notice(move('beaten'));
  expect(tips.current).toBe(TIPS.get('beaten'));
});

test('a danger that began and ended in one move keeps its tip for another time', () => {
  const tips = new Tips('caverns', true);
  tips.notice(move('roused', 'fight', 'beaten'));
  expect(tips.current).toBe(TIPS.get('beaten'));
  tips.notice(move('fight', 'beaten', 'roused'));
  expect(tips.current).toBe(TIPS.get('roused'));
});
