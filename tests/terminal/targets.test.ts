import { describe, expect, test } from 'vitest';
import { aimed } from '../../src/engine/aim';
import { areaOf, around, nowhere } from '../../src/engine/area';
import { stepsApart } from '../../src/engine/grid';
import type { Preview, View } from '../../src/engine/view';
import { gameOf } from '../../src/games/catalogue';
import { targetsIn } from '../../src/ui/terminal/play/targets';
import { heroWith, staged } from '../caverns/support';
import { hall } from '../room/support';
import { drawnView, figure } from '../support/view';

const { view: empty, find } = drawnView(`
  ##########
  #........#
  #.@.sO..G#
  #........#
  ##########`);
const [OGRE, GOBLIN, STEP] = [...'OGs'].map(find);
const view: View = {
  ...empty,
  figures: [figure('Ogre', OGRE), figure('Goblin', GOBLIN)],
  portents: [{ at: STEP, kind: 'step', by: 'Ogre' }],
};
const RANGE = around(view.player, 6);

const stops = (partsAt: (square: number) => Partial<Preview> | null) =>
  targetsIn(view, RANGE, (square) => {
    const parts = partsAt(square);
    if (!parts) return { refused: 'Not there.' };
    return { path: [], struck: areaOf([square]), earshot: nowhere(), hearers: [], lines: [], harms: 0, ...parts };
  });

const blast = (reach: number) => (square: number) => ({
  struck: around(square, reach),
  harms: Number(stepsApart(square, view.player) <= reach),
});

test('the aim starts on a target that spares the player, and Tab still reaches the rest', () => {
  expect(stops(blast(1))).toEqual([OGRE, GOBLIN, STEP]);
  expect(stops(blast(3))).toEqual([GOBLIN, OGRE, STEP]);
});

test('if every target would wound the player, the aim starts on the nearest square that would not', () => {
  const [first, ...rest] = stops((square) => (square === GOBLIN ? null : blast(3)(square)));
  expect([stepsApart(first, view.player), stepsApart(first, OGRE)]).toEqual([4, 1]);
  expect(rest).toEqual([OGRE, STEP]);
});

test('what changes the ground starts on a creature, or else where it steps', () => {
  const mire = (square: number) => ({
    struck: around(square, 1),
    hearers: stepsApart(square, OGRE) <= 1 ? [OGRE] : [],
  });
  expect(stops(mire)[0]).toBe(OGRE);
  const pit = (square: number) => (square === OGRE || square === GOBLIN ? null : {});
  expect(stops(pit)).toEqual([STEP]);
});

test("the room's previews tell of a wound as the aim expects", () => {
  const run = hall({ '@': [4, 5], O: [5, 5] }, { tools: ['flare'] });
  run.monster('O').hunt = 9;
  run.state.memory.traces[0].monster.hunt = 9;
  const { lines, harms } = gameOf('room').preview(run.setup, run.state, 'throw flare 3 west') as Preview;
  expect(lines).toContainEqual({ tone: 'danger', text: 'You are struck by the Ogre.' });
  expect(harms).toBe(1);
});

test("the caverns' previews count a wound to the player, but not a foe that is roused", () => {
  const run = staged('@....O');
  const harmsAt = (paces: number) => gameOf('caverns').preview(run.setup, run.state, `throw oil ${paces} east`).harms;
  expect([harmsAt(1) > 0, harmsAt(5)]).toEqual([true, 0]);
});

describe('in the caverns, the aim starts', () => {
  const startOf = (run, missile) => {
    const view = run.view();
    const { aim } = view.offers.find(({ command }) => command === `throw ${missile}`);
    const previewAt = (square) => gameOf('caverns').preview(run.setup, run.state, run.aim(missile, square));
    const [first] = targetsIn(view, aim, previewAt);
    return {
      at: first,
      told: previewAt(first)
        .lines.map(({ text }) => text)
        .join(' '),
    };
  };

  test('on a prop with somebody under its roof', () => {
    const run = staged("....''\n@../'O\n....''", { O: { on: 'roof' } });
    expect(startOf(run, 'stone').at).toBe(run.find('/'));
  });

  test.each([
    ['a prop with nobody under its roof', "@./'....\n........\n.......O"],
    ['a brazier that would burn nobody', '@.Y.....\n........\n.......O'],
  ])('on a lure, and not on %s', (_, picture) => {
    expect(startOf(staged(picture), 'stone').told).toBe('The Ogre goes to look.');
  });

  test('beside a foe that a slick would only rouse', () => {
    const run = staged('.....\n@...O\n.....', { player: { lit: false } });
    const { at, told } = startOf(run, 'oil');
    expect([stepsApart(at, run.foe.at), told]).toEqual([2, 'Nobody takes any notice.']);
  });
});

describe('the aim of a charm starts', () => {
  function startOf(run, command: string) {
    const view = run.view();
    const { aim } = view.offers.find((offer) => offer.command === command);
    return targetsIn(view, aim, (square) =>
      gameOf('caverns').preview(run.setup, run.state, aimed(command, view.player, square)),
    )[0];
  }
  const holding = (short: string, picture: string) => {
    const run = staged(picture, { player: { lit: false } });
    run.give(short);
    return { run, start: startOf(run, `use ${short.toLowerCase()}`) };
  };

  test.each(['Bottle', 'Firepot', 'Bogstone', 'Spindle', 'Mallet', 'Powder', 'Dart', 'Horn', 'Flute'])(
    'on the foe of the odds, and not on a nearer helper: %s',
    (short) => {
      const { run, start } = holding(short, '..h...\n@...O.\n..g...');
      expect([run.view().odds.foe, start]).toEqual(['Ogre', run.find('O')]);
    },
  );

  test('where it reaches a foe that is just out of range', () => {
    const { run, start } = holding('Bottle', '..h....\n@.....O\n.......');
    expect(start).toBe(run.find('O') - 1);
  });

  test('where it reaches a foe beside the player, and spares the player', () => {
    const { run, start } = holding('Slurry', '....\n@O..\n....');
    expect([stepsApart(start, run.find('O')), stepsApart(start, run.find('@'))]).toEqual([1, 2]);
  });

  test('but a voice, which is a lure, starts elsewhere', () => {
    const run = staged('..h...\n@...O.\n......', { player: { lit: false }, hero: { ...heroWith({}), knack: 'voice' } });
    expect(startOf(run, 'use voice')).not.toBe(run.find('O'));
  });
});
