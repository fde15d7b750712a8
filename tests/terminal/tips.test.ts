import { expect, test, vi } from 'vitest';
import { loadTips } from '../../src/storage/texts';
import { Keymap } from '../../src/ui/terminal/keymap';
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

const roomTip = (type: string, foe: string) => {
  const tips = new Tips('room', true);
  tips.notice(move(type).map((event) => ({ ...event, foe })));
  return Keymap.of('room', {}).filledIn(tips.current);
};

test('a tip about a monster names it, since the Odds pane may show another', () => {
  expect(roomTip('follows', 'Golem')).toMatch(/^The Golem is slow/);
});

test.each([...loadTips('room').keys()])("the room's tip for %s names whom it means, and fits the band", (type) => {
  const tip = roomTip(type, 'Undertaker');
  expect(tip).not.toMatch(/^Its? |[{}]/);
  expect(`Tip: ${tip}`.length).toBeLessThanOrEqual(78);
});
