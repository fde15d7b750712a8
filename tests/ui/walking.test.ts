import { expect, test } from 'vitest';
import { areaOf } from '../../src/engine/area';
import { beside } from '../../src/engine/grid';
import { walk } from '../../src/ui/walking';
import { drawnView, figure } from '../support/view';

/** The walk's steps by initial, and then any reason for stopping. `onStep` gives each step's events. */
function walked(view, goal, onStep = () => []) {
  const run = { view, events: [] };
  let told = '';
  for (const step of walk(run, goal)) {
    if (typeof step !== 'string') return `${told} ${step.refused}`.trim();
    told += step[5];
    run.view = { ...run.view, player: beside(run.view.player, step.slice(5) as 'north') };
    run.events = onStep();
  }
  return told;
}

const withMiddle = (mark: string) => drawnView(`#####\n#@${mark}G#\n#...#\n#####`);

test.each([',', '~', '=', '_', '?', 'v', 'w', 'x', 'Y'])('a walk goes round %s', (mark) => {
  const { view, find } = withMiddle(mark);
  expect(walked(view, find('G'))).toBe('seen');
});

test('a walk goes round a watched square, and stops before one that it cannot avoid', () => {
  const { view, find } = withMiddle('M');
  expect(walked({ ...view, watched: areaOf([find('M')]) }, find('G'))).toBe('seen');
  const portents = [{ at: find('G'), kind: 'noise', by: 'Ogre' }];
  expect(walked({ ...view, portents }, find('G'))).toBe('e You stop: a step east and you would be heard.');
});

test('a walk ends beside a foe, and goes into it only from there', () => {
  const { view, find } = withMiddle('M');
  const figures = [figure('Ogre', find('G'))];
  expect(walked({ ...view, figures }, find('G'))).toBe('e');
  expect(walked({ ...view, figures, player: find('M') }, find('G'))).toBe('e');
});

test('news ends a walk, and a clue is news only once', () => {
  const { view, find } = drawnView('#######\n#@...G#\n#######');
  expect(walked(view, find('G'), () => [{ type: 'theft', tone: 'bad', text: 'Robbed!' }])).toBe('e');
  const hum = [{ type: 'hum', tone: 'cue', text: 'A hum.' }];
  const run = { view, events: hum };
  const steps = walk(run, find('G'));
  steps.next();
  expect(steps.next().value).toBe('step east');
});

test('exploring goes on beside someone harmless, and says when it is done', () => {
  const { view, find } = drawnView('######\n#@..G#\n#T####\n######');
  const figures = [figure('Old Tobit', find('T'), { kind: 'hunter' })];
  const ground = view.ground.with(1, '#... #'.padEnd(20, '#'));
  expect(walk({ view: { ...view, ground, figures }, events: [] }, 'unknown').next().value).toBe('step east');
  expect(walked(view, 'unknown')).toBe('There is nothing left to explore here.');
});

test('where all the ground is known, exploring leads to the nearest item', () => {
  const { view, find } = drawnView('#######\n#@.A.B#\n#######');
  const figures = ['B', 'A'].map((mark) => figure(mark, find(mark), { kind: 'item' }));
  expect(walked({ ...view, figures }, 'unknown')).toBe('ee');
});
