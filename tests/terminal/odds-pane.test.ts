import { expect, test } from 'vitest';
import { oddsLine } from '../../src/ui/plain/surroundings';
import { rowWidth, spansOf } from '../../src/ui/terminal/kit/text';
import { edgeRow, oddsRows } from '../../src/ui/terminal/panes/odds';
import { hall, staged } from '../caverns/support';

const WIDTH = 36;

test.each([
  ['says so if it leaves out a javelin on the way', '@....h', true],
  ['says nothing of a walk that is free', '@h....', false],
])('the cost of a win %s', (_, row, isWounded) => {
  const odds = { ...staged(hall(row), { h: { mood: 'alert' } }).view().odds, cost: 12, worst: 20 };
  const [headline] = oddsRows(odds, WIDTH);
  expect(spansOf(headline).at(-1).text).toBe(`${isWounded ? 'then ' : ''}costs 12, rarely >20`);
  expect(rowWidth(headline)).toBe(WIDTH);
  expect(oddsLine(odds).includes('12 health after the walk')).toBe(isWounded);
});

test('the edge of a lone helper stands whole, even after "Then"', () => {
  const edge = staged(hall('@..Oh'))
    .view()
    .odds.edges.find(({ name }) => name === 'helpers');
  const [label] = spansOf(edgeRow({ ...edge, label: `Then ${edge.label}` }, WIDTH));
  expect(label.text).toBe('- Then 1 helper');
});
