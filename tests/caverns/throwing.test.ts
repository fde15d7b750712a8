import { describe, expect, test } from 'vitest';
import { holds, squaresOf } from '../../src/engine/area';
import { percent } from '../../src/engine/odds';
import { caverns } from '../../src/games/caverns/game';
import { SMOKE_MOVES, STONE_REACH, THROW_RANGE, THROWN_GOLD, THROWN_OIL } from '../../src/games/caverns/rules/throwing';
import { Known } from '../../src/games/caverns/state';
import { copyOf, hall, staged, times } from './support';

const DARK = { lit: false };

function armed(picture = hall('@..1.....O'), more = {}) {
  const run = staged(picture, { ...more, player: { gold: 20, stones: 2, ...more.player } });
  run.player.pack = run.player.pack.slice(0, 3);
  run.give('Food', 'Snare', 'Smoke');
  return run;
}

const suppliesOf = ({ player, typeOf }) => ({
  stones: player.stones,
  gold: player.gold,
  oil: player.oil,
  ...Object.fromEntries(
    ['Food', 'Snare', 'Smoke'].map((short) => [
      short,
      player.pack.find((item) => typeOf(item).short === short)?.uses ?? 0,
    ]),
  ),
});

test.each([
  ['stone', 'stones', 1],
  ['gold', 'gold', THROWN_GOLD],
  ['oil', 'oil', THROWN_OIL],
  ['food', 'Food', 1],
  ['snare', 'Snare', 1],
  ['smoke', 'Smoke', 1],
])('a throw of %s spends only %s', (missile, supply, cost) => {
  const run = armed();
  const before = suppliesOf(run);
  run.play(run.aim(missile, '1'));
  expect(suppliesOf(run)).toEqual({ ...before, [supply]: before[supply] - cost });
  expect(run.state.turn).toBe(0);
});

test.each(['food', 'gold'])('%s that nobody wants can be taken back', (missile) => {
  const run = armed(hall('@..1.........T'));
  run.play(run.aim(missile, '1'));
  expect(run.play(`take ${missile}`)).toEqual(['took']);
});

test.each([
  [STONE_REACH, 'searching'],
  [STONE_REACH + 1, 'watching'],
])('a stone that lands %i paces off leaves a monster %s', (paces, mood) => {
  const run = armed(hall(`@..1${'.'.repeat(paces - 1)}O`));
  run.play(run.aim('stone', '1'));
  expect(run.foe.mood).toBe(mood);
});

test('a stone that hits a big monster brings it to the thrower', () => {
  const run = armed(hall('@...O'), { player: DARK });
  run.play(run.aim('stone', 'O'));
  expect(run.foe).toMatchObject({ goal: run.player.at, health: 15, mood: 'searching' });
});

test.each([
  [true, 'fire'],
  [false, 'oil'],
])('oil, with the lantern lit: %s, leaves %s on five squares', (lit, kind) => {
  const run = armed(undefined, { player: { lit } });
  run.play(run.aim('oil', '1'));
  expect([0, 1, -1, 20, -20].map((aside) => run.groundAt(run.find('1') + aside))).toEqual(times(5, kind));
});

test('unlit oil catches from the torch of one that it lands on', () => {
  const run = armed(hall('@....h'), { player: DARK });
  run.play(run.aim('oil', 'h'));
  expect(run.foe.burnt).toBe(true);
});

test("burning oil at one's own feet asks first", () => {
  const run = armed();
  expect(run.play('throw oil 1 east')).toEqual([]);
  expect(run.view().question).toContain('will cost you');
  expect(run.play('yes')).toContain('harmed');
});

test('a snare lies where it lands', () => {
  const run = armed();
  run.play(run.aim('snare', '1'));
  expect(run.groundAt(run.find('1'))).toBe('snare');
});

test('smoke blocks a gaze until it clears', () => {
  const run = armed(hall('@2.1....O'), { O: { facing: 'west' } });
  const isSeen = () => run.isWatched(run.find('2'));
  expect(isSeen()).toBe(true);
  run.play(run.aim('smoke', '1'), ...times(SMOKE_MOVES - 2, 'wait'));
  expect(isSeen()).toBe(false);
  run.play('wait');
  expect(isSeen()).toBe(true);
});

describe('a bad aim costs nothing and says why', () => {
  test.each([
    ['throw', 'Which: throw stone,'],
    ['throw stone', 'Say where'],
    ['throw stone 2 up', 'Say where'],
    ['throw stone 99 east', 'Say where'],
    ['throw stone -1 east', 'Say where'],
    ['throw sword 1 east', 'nothing like that to throw'],
    [`throw stone ${THROW_RANGE + 1} east`, 'Too far: 6 paces'],
    ['throw stone 2 north', 'further in from the edge'],
    ['throw stone here', 'your own square'],
    ['throw oil 1 east', 'needs dry, open ground'],
    ['throw snare 1 east', 'needs bare floor'],
    ['throw food 2 east', 'with nobody on it'],
  ])('%s', (command, reason) => expect(armed(hall('@~O.......')).refusal(command)).toContain(reason));

  test('behind a pillar', () => expect(armed(hall('@|..O')).refusal('throw stone 3 east')).toContain('out of sight'));

  test('far off in the dark, unless it is lit', () => {
    const far = (more) => armed(hall('@....1...O'), { player: DARK, ...more });
    expect(far({}).refusal('throw stone 5 east')).toContain('Too far in the dark: 4 paces');
    expect(far({}).play('throw stone 4 east')).toContain('threw');
    expect(far({ glow: '1' }).play('throw stone 5 east')).toContain('threw');
  });

  test.each([
    ['stone', { stones: 0 }],
    ['gold', { gold: THROWN_GOLD - 1 }],
    ['oil', { oil: THROWN_OIL }],
  ])('with no %s to spare', (missile, player) =>
    expect(armed(undefined, { player }).refusal(`throw ${missile} 3 east`)).toContain('nothing like that'),
  );

  test('in a bare cave', () => expect(armed(hall()).refusal('throw stone 2 east')).toContain('nothing here worth'));
});

describe('a preview', () => {
  const previewOf = (run, command) => caverns.preview(run.setup, run.state, command);

  test('shows the flight, the earshot and who will come, and changes nothing', () => {
    const run = armed(hall('@..1..O'), { player: DARK });
    const before = copyOf(run.state);
    const { path, struck, earshot, hearers, lines } = previewOf(run, run.aim('stone', '1'));
    expect([path, squaresOf(struck), hearers]).toEqual([
      [run.player.at + 1, run.player.at + 2],
      [run.find('1')],
      [run.foe.at],
    ]);
    expect([0, 1].map((more) => holds(earshot, run.find('1') + STONE_REACH + more))).toEqual([true, false]);
    expect(lines.map(({ text }) => text)).toEqual(['The Ogre goes to look.']);
    expect(run.state).toEqual(before);
  });

  test('says so if nothing would come of it', () => {
    expect(previewOf(armed(), 'throw stone 1 east').lines[0].text).toBe('Nobody takes any notice.');
  });

  test('is refused for a bad aim, and for every command that has none', () => {
    const run = armed();
    run.state.caves.J.known = Known.visited;
    expect(previewOf(run, 'throw stone 9 east').refused).toContain('Too far');
    for (const { command } of run.view().offers.filter(({ aim }) => !aim))
      expect(previewOf(run, command)).toEqual({ refused: 'That is not aimed at a square.' });
  });
});

test('a preview counts those who do alike, and repeats no line', () => {
  const run = staged('g......\n@..1...\ng......', { player: { gold: 10, lit: false } });
  const { lines } = caverns.preview(run.setup, run.state, run.aim('gold', '1'));
  expect(lines.map(({ text }) => text)).toEqual(['The Goblin sees gold (x2).']);
});

test('a preview tells once what one creature does twice', () => {
  const run = staged(hall('@....T'), { player: DARK });
  run.give('Mallet');
  const { lines } = caverns.preview(run.setup, run.state, 'use mallet 3 east');
  expect(run.play('use mallet 3 east').filter((type) => type === 'lured')).toHaveLength(2);
  expect(lines.map(({ text }) => text).filter((text) => text.includes('Troll'))).toEqual(['The Troll goes to look.']);
});

test.each([
  ['out of sight', '@..#.1..O', 'That square is out of sight.'],
  ['no place for a throw', '@....#1.O', 'It needs open ground, a prop, a brazier or a gong.'],
  ['only unlit', '@....1..O', 'Too far in the dark: 4 paces, or anything lit.'],
])('a far, dark square that is %s is refused for that', (_, picture, reason) => {
  expect(staged(picture, { player: { lit: false } }).refusal('throw stone 5 east')).toBe(reason);
});

test('the preview of a dart that sends the foe to sleep gives the odds that it buys', () => {
  const run = staged(hall('@...O'), { player: { lit: false } });
  run.give('Dart');
  const { lines } = caverns.preview(run.setup, run.state, 'use dart 4 east');
  run.play('use dart 4 east');
  expect(lines.at(-1).text).toBe(`Attack straight after: ${percent(run.view().odds.chance)}.`);
});

test('the preview of a dazzle that only renews one still gives the odds that it buys', () => {
  const run = staged(hall('@..O'), { O: { dazzled: 2 } });
  run.give('Powder');
  const { lines } = caverns.preview(run.setup, run.state, 'use powder 3 east');
  expect(lines.map(({ text }) => text)).toEqual([expect.stringMatching(/^Attack straight after: /)]);
});

test.each([
  ['The Dragon loses 12 to the blast.', 'D', { on: 'gas' }],
  [
    'The Dragon loses just 3 to the blast: only a fight takes its last third.',
    'D',
    { on: 'gas', maxHealth: 35, health: 15 },
  ],
  [
    'The Dragon shrugs off the blast: only a fight takes its last third.',
    'D',
    { on: 'gas', maxHealth: 35, health: 12 },
  ],
  ['Flames leap up, but the Dragon is fireproof.', 'D', {}],
  ['The Ogre shrugs off the blast: in the Chainmail, only a fight wounds it.', 'O', { on: 'gas', boon: 'mailed' }],
  ['The Ogre is burning, but in the Chainmail, only a fight wounds it.', 'O', { boon: 'mailed' }],
])('the preview and the log both say: %s', (text, mark, foe) => {
  const run = staged(hall(`@...${mark}`), { [mark]: foe, player: DARK });
  run.give('Firepot');
  const { lines } = caverns.preview(run.setup, run.state, 'use firepot 4 east');
  run.play('use firepot 4 east');
  for (const told of [lines.map((line) => line.text), run.told().split('\n')]) expect(told).toContain(text);
});

test.each([
  ['Slurry', 'use slurry 1 east', 'It needs bare floor.'],
  ['Claw', 'use claw 1 north', 'It needs empty, bare floor with open ground all round.'],
  ['Dart', 'use dart 2 east', 'It needs a foe who is neither alert nor asleep.'],
  ['Firepot', 'use firepot 1 east', 'It needs dry, open ground.'],
  ['Snare', 'throw snare 4 east', 'It needs bare floor with nobody on it.'],
  ['Slurry', 'use slurry here', 'Aim it away from your own square.'],
  ['Slurry', 'use slurry 1 west', 'Aim it further in from the edge.'],
  ['Seed', 'use seed', 'The Stair Seed needs bare floor under you.'],
])('a bad aim with the %s says what it needs: %s', (short, command, reason) => {
  const run = staged(hall('@~..O.'), { player: { on: 'mud' } });
  run.give(short);
  expect(run.refusal(command)).toBe(reason);
});

test.each([
  ['Mud would cover your square too.', 'use bogstone', 'Bogstone', DARK],
  ['Mud would cover your square too.', 'use slurry', 'Slurry', DARK],
  ['Gas would cover your square too.', 'use bottle', 'Bottle', DARK],
  ['It would catch you too.', 'use bottle', 'Bottle', {}],
  ['It would catch you too.', 'use spindle', 'Spindle', DARK],
  ['Spilt oil would cover your square too.', 'throw oil', 'Hood', DARK],
  ['Fire would cover your square too.', 'throw oil', 'Hood', {}],
])('the preview warns "%s" for %s beside the player, and not further off', (text, command, short, player) => {
  const run = staged(hall('.@......O'), { player });
  run.give(short);
  const [near, far] = [1, 2].map((paces) => caverns.preview(run.setup, run.state, `${command} ${paces} east`));
  expect(near.lines[0]).toEqual({ tone: 'danger', text });
  expect(far.lines.filter((line) => line.text.endsWith(' too.'))).toEqual([]);
  expect(near.harms).toBeGreaterThan(far.harms);
});

test('sleep is not wasted on a sleeper', () => {
  const run = staged(hall('@..O.'), { O: { mood: 'asleep' } });
  run.give('Dart');
  expect(run.refusal('use dart 3 east')).toContain('needs a foe who is neither alert nor asleep');
});

describe("a lure's preview", () => {
  const lured = (picture: string) => {
    const run = staged(picture, { player: { lit: false } });
    const command = run.aim('food', '1');
    const { lines } = caverns.preview(run.setup, run.state, command);
    run.play(command, ...times(8, 'wait'));
    return Object.assign(run, { heel: lines.map(({ text }) => text).filter((text) => text.includes('heel')) });
  };

  test('says when Hobgoblins will follow their master, and they do', () => {
    const run = lured('1...........\n.......O.h..\n............\n@...........');
    expect([run.heel, run.cast.h.at === run.find('h')]).toEqual([
      ["The Ogre's Hobgoblin will keep at its heel."],
      false,
    ]);
  });

  test('says nothing of a Goblin, which stays', () => {
    const run = lured('1...........\n.......O.g..\n............\n@...........');
    expect([run.heel, run.foe.at === run.find('O'), run.cast.g.at]).toEqual([[], false, run.find('g')]);
  });
});

test('the preview shows the blow that a throw would provoke, and warns if no step would dodge it', () => {
  const previewFrom = (row: string) => {
    const run = staged(hall(row), { D: { facing: 'west' }, player: DARK });
    return { run, ...caverns.preview(run.setup, run.state, run.aim('stone', '1')) };
  };
  const [inside, beyond] = [previewFrom('....@1..D'), previewFrom('.@...1..D')];
  const warning = { tone: 'danger', text: 'No step would get you clear of that.' };
  expect(inside.lines).toContainEqual(warning);
  expect(beyond.lines).not.toContainEqual(warning);
  expect(holds(beyond.struck, beyond.run.find('1') + 1)).toBe(true);
});

test('a smoke pot is refused where it would lay no smoke', () => {
  const run = armed('..~~~....\n@.~~~...O\n..~~~....');
  expect(run.refusal(run.aim('smoke', run.find('@') + 3))).toContain('bare floor');
});
