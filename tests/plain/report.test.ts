import { expect, test } from 'vitest';
import { areaOf } from '../../src/engine/area';
import type { NarratedEvent } from '../../src/engine/run/move';
import type { Forecast, Portent } from '../../src/engine/view';
import { report } from '../../src/ui/plain/report';
import { drawnView, figure } from '../support/view';

const { view, find } = drawnView(`
  #######
  #@AB~.#
  #C.O.Q#
  #######`);
const withOgre = { ...view, figures: [figure('Ogre', find('O'), { mood: 'asleep' })] };
const offering = (...commands: string[]) => commands.map((command) => ({ command }));

test('a report says only what changed, with directions and distances', () => {
  expect(report([], withOgre, view)).toEqual(['Ogre, asleep: 1 south, 2 east.']);
  expect(report([], withOgre, withOgre)).toEqual(['Nothing changes.']);
  expect(report([], { ...withOgre, player: find('B') }, withOgre)).toEqual([
    'Ogre: 1 south.',
    'Beside you: wall north; Ogre south; water east.',
  ]);
  expect(report([], view, withOgre)).toEqual(['No sign now of: Ogre.']);
});

test('a square that comes into reach during a wait is told, for as long as it lasts', () => {
  const watched = { ...withOgre, watched: areaOf([find('A'), find('C')]) };
  for (const before of [withOgre, watched])
    expect(report([], watched, before)).toEqual(['Unsafe: south and east (noticed).']);
});

test('what a creature will do next is told with it', () => {
  const figures = [figure('Ogre', find('O'), { mood: 'alert', facing: 'north', conditions: ['burning'] })];
  const portents: Portent[] = [
    ...['@', 'A', 'B'].map((mark) => ({ at: find(mark), kind: 'blow' as const, by: 'Ogre' })),
    { at: find('B'), kind: 'step', by: 'Ogre', way: 'north' },
    { at: find('C'), kind: 'noise', by: 'Ogre' },
  ];
  expect(report([], { ...view, figures, portents }, withOgre)).toEqual([
    'Ogre, alert, burning, facing north: 1 south, 2 east; will strike all along from 2 east to your square; will step north.',
    'Unsafe: south (heard); east and here (struck).',
  ]);
});

test('the odds are told when they change, and the edges when those do', () => {
  const edges: Forecast['edges'] = [
    { name: 'ambush', label: 'Ambush', side: 'player', effect: '6 first' },
    { name: 'helper', label: 'Goblin helps', side: 'foe', effect: '+1 att' },
  ];
  const at = (chance: number) => ({ ...view, odds: { foe: 'Ogre', chance, cost: 4, worst: 9, edges } });
  expect(report([], at(0.7), view)).toEqual([
    'Odds against Ogre: 70%, costing about 4 health, rarely over 9. For you: Ambush (6 first). Against you: Goblin helps (+1 att).',
  ]);
  expect(report([], at(0.8), at(0.7))).toEqual(['Odds against Ogre: 80%, costing about 4 health, rarely over 9.']);
  expect(report([], at(0.8), at(0.8))).toEqual(['Nothing changes.']);
});

test('special ground is told on arrival, underfoot, and when it changes', () => {
  expect(report([], view)).toContain('Ground: water 3 east; gong 1 south, 4 east.');
  expect(report([], { ...view, player: find('~') }, view)[0]).toBe('Underfoot: water.');
  const burning = { ...view, ground: view.ground.with(2, view.ground[2].replace('#...', '#.ww')) };
  expect(report([], burning, view)).toEqual(['Ground: fire 1 south, 1 east.']);
});

test('a far patrol is not told at every step, but its waking is', () => {
  const at = (square: number, mood: 'watching' | 'alert') => ({ ...view, figures: [figure('Bat', square, { mood })] });
  expect(report([], at(201, 'watching'), at(202, 'watching'))).toEqual(['Nothing changes.']);
  expect(report([], at(201, 'alert'), at(201, 'watching'))).toEqual(['Bat, alert: 9 south.']);
});

test('a creature is told with the ground that it stands on', () => {
  const wading = { ...view, figures: [figure('Ogre', find('~'), { mood: 'asleep' })] };
  expect(report([], wading, withOgre)).toEqual(['Ogre, at the water: 3 east.']);
});

test('a fight is one line', () => {
  const events: NarratedEvent[] = [
    { type: 'fight', tone: 'good', text: 'You beat the Ogre in 2 rounds.' },
    { type: 'blow', tone: 'good', text: '9 v 4: you deal 3 (foe 0).' },
  ];
  expect(report(events, view, withOgre)).toEqual(['You beat the Ogre in 2 rounds.']);
});

test('only a new kind of command is announced', () => {
  const before = { ...view, offers: offering('drop food') };
  const after = { ...view, offers: offering('drop food', 'drop axe', 'take gem', 'step east') };
  expect(report([], after, before)).toEqual(['Now you can: take gem.']);
});

test('leaving a counter tells the scene afresh', () => {
  const counter = { title: 'Shop', lines: [], wares: [] };
  const lines = report([], { ...view, offers: offering('lamp') }, { ...view, counter });
  expect(lines.join('\n')).toMatch(/^The Cell.*Around you.*You can: lamp/s);
});
