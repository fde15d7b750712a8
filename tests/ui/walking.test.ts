import { describe, expect, test } from 'vitest';
import { areaOf } from '../../src/engine/area';
import { ALL_SQUARES, beside, stepsApart } from '../../src/engine/grid';
import { Run } from '../../src/engine/run/run';
import { caverns } from '../../src/games/caverns/game';
import { walk } from '../../src/ui/walking';
import { dangerAt } from '../../src/ui/ways';
import { copyOf, hall, seeds, setupOf, staged } from '../caverns/support';
import { inSetPiece } from '../caverns/wander';
import { drawnView, figure } from '../support/view';
import { runIn } from '../terminal/support';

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

test('a walk with no way names what blocks it, if anything but rock does', () => {
  const corridor = (mark: string) => drawnView(`#######\n#@.${mark}.G#\n#######`);
  const { view, find } = corridor('M');
  expect(walked({ ...view, figures: [figure('Ogre', find('M'))] }, find('G'))).toBe(
    'The way is blocked: Ogre, 2 east.',
  );
  expect(walked(corridor('?').view, find('G'))).toBe('The way is blocked: gas, 2 east.');
  expect(walked(corridor('#').view, find('G'))).toBe('You know of no way there.');
});

test('a walk in the room is never rehearsed, which would show what the dark hides', () => {
  expect(runIn({ game: 'room', seed: '1', skill: 'rookie' }).rehearsal()).toBeUndefined();
});

describe('a click in the caverns', () => {
  function clicked({ setup, state }, goal: number) {
    const run = Run.start({ ...caverns, start: () => ({ state: copyOf(state), events: [] }) }, setup);
    let refused: string;
    for (const step of walk(run, goal)) {
      if (typeof step === 'string') run.play(step);
      else ({ refused } = step);
    }
    return { moves: run.moves, refused, view: run.view };
  }

  test('says before any step that the way is watched', () => {
    const cave = staged('......O..\n@.......1\n#########', { O: { facing: 'south' }, player: { lit: false } });
    expect(clicked(cave, cave.find('1'))).toMatchObject({
      moves: 0,
      refused: expect.stringMatching(/^No quiet way there: you would be noticed on the square \d east\.$/),
    });
  });

  test('goes behind a watcher, and takes each step once', () => {
    const cave = staged(hall('@....1.O'), { player: { lit: false } });
    expect(clicked(cave, cave.find('1'))).toMatchObject({ moves: 5, view: { player: cave.find('1') } });
  });

  test('in a camp, gets there, or is refused before any step, or stops somewhere safe', () => {
    const ends = new Set();
    for (const seed of seeds(6)) {
      const cave = inSetPiece(setupOf(seed));
      for (const goal of ALL_SQUARES.filter((square) => square % 13 === 0 && cave.groundAt(square) === 'floor')) {
        const { moves, refused, view } = clicked(cave, goal);
        if (refused) expect(moves, `${seed} ${goal}: ${refused}`).toBe(0);
        else if (stepsApart(view.player, goal) > 1) expect(dangerAt(view, view.player)).toBeNull();
        ends.add(Boolean(refused));
      }
    }
    expect(ends.size).toBe(2);
  });
});
