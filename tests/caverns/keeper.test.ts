import { describe, expect, test } from 'vitest';
import { beside, DIRECTIONS, isEdge, SIZE, stepsApart } from '../../src/engine/grid';
import { HURL } from '../../src/games/caverns/encounter/keeper';
import { arrive, depart } from '../../src/games/caverns/rules/arrival';
import { COMMANDS } from '../../src/games/caverns/rules/commands';
import { priceOfLeaving } from '../../src/games/caverns/rules/leaving';
import { Known } from '../../src/games/caverns/state';
import { loadCavernsContent } from '../../src/storage/caverns-content';
import { atGate, hall, heroWith, seeds, spread, times } from './support';
import { escaping } from './wander';

const ALERT = { mood: 'alert' };
const HALE = { health: 40, maxHealth: 40 };
/** What the Keeper of CAST deals to the staged player. */
const BLOW = 14;

/** The Keeper is in the tunnel's mouth. */
const ROUND_A_ROCK = `
  ####..............
  ####.......###....
  ....@......###...K
  ####.......###....
  ####..............`;

describe("the Keeper's post", () => {
  const [BEFORE, DARK] = [hall('............@.1..K'), { lit: false }];

  test('is the mouth itself, on either way home', () => {
    const run = escaping('falls');
    const paces = [...run.state.creatures].map((keeper) => {
      const delve = run.delve();
      const home = delve.tunnels.from(keeper.cave).find(({ to }) => to === delve.entrance);
      depart(delve, keeper.cave, delve.tunnels.from(keeper.cave).find((each) => each !== home).direction);
      arrive(delve);
      return [keeper.mood, stepsApart(keeper.at, delve.here.threshold(home.direction))];
    });
    expect(paces).toEqual([
      ['watching', 0],
      ['watching', 0],
    ]);
  });

  test('is not left for a noise', () => {
    const run = atGate(BEFORE, { K: { facing: 'west' }, player: DARK });
    expect(run.play(run.aim('stone', '1'))).toEqual(['threw', 'turned']);
    run.play(...times(3, 'wait'));
    expect([run.foe.at, run.notices()]).toEqual([run.find('K'), expect.stringContaining('Draw it from the tunnel.')]);
  });

  test.each([
    ['one that has left it', '............@.1.K.'],
    ["one in another tunnel's mouth", 'K..1.@............'],
  ])('but a noise draws %s', (_, row) => {
    const run = atGate(hall(row), { player: DARK });
    expect(run.play(run.aim('stone', '1'))).toContain('lured');
  });

  test('is no way through from behind its back', () =>
    expect(atGate(BEFORE, { player: DARK }).play('go east')).toEqual(['barred']));

  test.each([{ mood: 'asleep' }, { dazed: 9 }, { dazzled: 9 }, { snared: 9 }])('is pushed past while %j', (K) => {
    const run = atGate(BEFORE, { K, player: DARK });
    run.play('go east');
    expect([run.state.cave, run.player.health]).toEqual([run.delve().entrance, 20]);
  });

  test('is gone back to by one that has lost the player, and can be won all the same', () => {
    const run = atGate(ROUND_A_ROCK, { K: { facing: 'west' } });
    Object.assign(run.foe, { at: run.find('K') - 3, mood: 'searching', goal: run.find('K') - 3, wary: true });
    run.play(...times(8, 'wait'));
    expect([run.foe.at, canOutrun(run)]).toEqual([run.find('K'), true]);
  });
});

test.each([
  ['.', 6],
  ['~', 3],
  [';', 3],
])('over "%s" the Keeper makes %d steps in 7 moves, Boots or no Boots', (ground, steps) => {
  const run = atGate(hall(`@....${ground.repeat(12)}K`), { K: { ...ALERT, recovering: 99 } });
  const from = run.foe.at - 1;
  Object.assign(run.foe, { at: from, goal: run.player.at, intent: null, wait: 12 });
  run.play(...times(8, 'wait'));
  expect(Math.abs(from - run.foe.at - steps)).toBeLessThanOrEqual(1);
});

describe("the Keeper's quake", () => {
  const quaking = (more = {}, row = 'K......@..........') => atGate(hall(row), { K: ALERT, ...more });
  const THIRD = 7;

  test("is marked round the player's next step home, and leaves rubble there", () => {
    const run = quaking();
    const next = run.player.at + 1;
    expect(spread(run.marked('blow'))).toEqual([next - SIZE, next - 1, next, next + 1, next + SIZE]);
    run.play('step north');
    expect([run.player.health, run.player.snared, run.groundAt(next)]).toEqual([20, 0, 'rubble']);
    expect([run.foe.at, run.notices()]).toEqual([run.find('K'), expect.stringContaining('quake is back in 3 moves')]);
  });

  test('takes a third of the health, whatever the armour, and pins for 2 moves', () => {
    const run = quaking();
    run.wear('Chainmail');
    run.play('step east');
    expect(run.player.health).toBe(20 - THIRD);
    expect(times(3, 'step east').map((step) => run.play(step).includes('struggled'))).toEqual([true, true, false]);
  });

  test('never kills', () => {
    const run = quaking({ player: { health: 2 } });
    run.play('wait');
    expect([run.player.health, run.state.fate]).toEqual([1, null]);
  });

  test('is not made from within 2 paces', () => expect(quaking({}, 'K.@...............').foe.intent.move).toBe('walk'));

  test("refuses a letter's walk that it would catch, though the player is ahead", () => {
    const run = quaking({}, 'K..............@..');
    expect([run.notices(), run.play('go east')]).toEqual([
      expect.stringContaining('Race it east, step by step.'),
      ['barred'],
    ]);
  });

  test('refuses no walk for catching somebody else', () => {
    const run = quaking({ K: { ...ALERT, recovering: 9 } }, 'K.....P.......@...');
    run.foe.intent = { move: 'quake', squares: [run.cast.P.at] };
    expect([run.play('go east').includes('harmed'), run.state.cave]).toEqual([true, run.delve().entrance]);
  });

  test('pins one with stone-sense, and does not wound', () => {
    const run = quaking({ hero: { ...heroWith({}), trait: 'stone-sense' } }, 'K..............@..');
    expect(run.play('go east')).toEqual(['barred']);
    run.play('step east');
    expect([run.player.health, run.player.snared]).toEqual([20, 2]);
  });
});

describe("the Keeper's tunnel", () => {
  test.each(['go east', 'flee east', 'travel'])('is barred to "%s" while it stands before it, at no cost', (words) => {
    const run = atGate(hall('@.......K.'), { K: { facing: 'west' } });
    run.state.caves[run.delve().entrance].known = Known.visited;
    const before = run.copy().state;
    const command =
      words === 'travel' ? run.view().offers.find((offer) => /^travel/.test(offer.command)).command : words;
    expect(run.play(command)).toEqual(['barred']);
    expect([run.told(), run.state]).toEqual([expect.stringContaining('The Keeper would stop you.'), before]);
  });

  test('is free to whoever is ahead of it, and will be gone before its next quake', () => {
    const run = atGate(hall('...........K...@..'), { K: { ...ALERT, recovering: 3 } });
    expect(run.notices()).toContain('The way is clear: go east!');
    run.play('go east');
    expect([run.state.cave, run.player.health]).toEqual([run.delve().entrance, 20]);
  });

  test('is barred to whoever is ahead of it, but not by a step to spare', () =>
    expect(atGate(hall('K@........'), { K: ALERT }).play('go east')).toEqual(['barred']));

  test.each(['dazed', 'dazzled', 'snared'])('is open while it is %s', (condition) => {
    const run = atGate(hall('..............@K..'), { K: { ...ALERT, [condition]: 5 } });
    run.play('go east');
    expect([run.state.cave, run.player.health]).toEqual([run.delve().entrance, 20]);
  });

  test('can be won by leading it round a rock', () => {
    const run = atGate(ROUND_A_ROCK, { K: { facing: 'west' } });
    expect([run.play('go east'), canOutrun(run)]).toEqual([['barred'], true]);
  });

  test('costs a flight to one who is caught at its very mouth', () => {
    const run = atGate(hall(`@${'.'.repeat(15)}K.`), { K: { ...ALERT, dazed: 1 } });
    run.player.at = run.find('K') + 1;
    run.play('wait');
    expect(run.notices()).toContain(`You can get out east, for ${BLOW} health.`);
    const frail = run.copy();
    run.play('step east');
    expect([run.state.cave, run.player.health]).toEqual([run.delve().entrance, 20 - BLOW]);
    frail.player.health = BLOW;
    expect(frail.notices()).toMatch(/^(?!.*can get out).*Going east would kill you/s);
  });

  test('is no easier for a flight from somebody else', () => {
    const run = atGate(hall('h@......K.'), { K: { facing: 'west' }, h: ALERT });
    expect(run.play('flee east')).toEqual(['barred']);
  });

  test('asks first if the walk there costs more than the flight on show', () => {
    const run = atGate(hall('.@h.....K.'), { K: { dazed: 30 }, h: { ...ALERT, spent: true } });
    const shown = Number(/lose (\d+)/.exec(run.notices())[1]);
    run.play('flee east');
    const asked = Number(/costs (\d+)/.exec(run.view().question)[1]);
    run.play('yes');
    expect([asked > shown, run.player.health]).toEqual([true, 20 - asked]);
  });

  test('is the only one that it holds', () => {
    const run = atGate(hall('@...K.....'), { K: ALERT });
    run.play('go west');
    expect([run.state.cave, run.player.health]).toEqual(['J', 20]);
  });

  test('is never passed by a potion', () => {
    const landings = seeds(40).map((seed) => {
      const run = atGate(hall('@.......K.'), { seed });
      run.give('Elsewhere');
      run.insist(`drink ${run.flask('Elsewhere')}`);
      const { here, entrance } = run.delve();
      expect([run.state.cave, here.cave.exits[run.state.back]], seed).not.toContain(entrance);
      return run.state.cave;
    });
    expect(new Set(landings).size).toBeGreaterThan(5);
  });

  test('wastes a potion that has nowhere else to go', () => {
    const run = atGate(hall('@.......K.'));
    run.state.fallen = Object.keys(run.state.caves).filter((id) => !['K', run.delve().entrance].includes(id));
    run.give('Elsewhere');
    expect([run.insist(`drink ${run.flask('Elsewhere')}`).at(-1), run.state.cave]).toEqual(['barred', 'K']);
  });
});

test('the Keeper is a little slower than the player, and no slower for the Boots', () => {
  const paces = [[], ['Boots']].map((gear) => {
    const run = atGate(hall(`K${'.'.repeat(15)}@`), { K: { ...ALERT, recovering: 99 } });
    run.wear(...gear);
    run.play(...times(14, 'wait'));
    return run.foe.at - run.find('K');
  });
  expect(paces).toEqual([12, 12]);
});

describe("the Keeper's blow", () => {
  const caught = (more = {}, row = '....@K....') => atGate(hall(row), { K: ALERT, ...more });

  test.each(['wait', 'step north', 'throw stone 2 west', 'lamp'])(
    'is asked about before "%s", and hurls',
    (command) => {
      const run = caught({ player: { lit: false } });
      expect([run.play(command), run.view().question]).toEqual([[], `That will cost you ${BLOW} health. Do it?`]);
      expect(run.play('yes')).toContain('hurled');
      expect(run.player.health).toBe(20 - BLOW);
      expect(stepsApart(run.player.at, run.foe.at)).toBeGreaterThan(HURL);
    },
  );

  test('throws the player straight back', () => {
    const run = caught({}, '....@K....');
    run.insist('wait');
    expect(run.player.at).toBe(run.find('@') - HURL);
  });

  test('throws nobody through somebody else', () => {
    const run = caught({}, '..P.@K....');
    run.insist('wait');
    expect(run.player.at).toBe(run.find('@') - 1);
  });

  test('never throws the player nearer the tunnel', () => {
    const run = atGate(
      ['.........', '.........', '.........', '...K@....', '.........', '.........', '.........'].join('\n'),
      {
        K: ALERT,
        player: HALE,
      },
    );
    const home = run.delve().here.threshold('east');
    expect(run.insist('wait')).toContain('hurled');
    expect(stepsApart(run.player.at, home)).toBeGreaterThanOrEqual(stepsApart(run.find('@'), home));
  });

  test('kills, once the player has said so', () => {
    const run = caught({ player: { health: BLOW } });
    run.play('step north');
    expect(run.view().question).toContain('will kill you');
    run.play('no');
    expect(run.state.fate).toBeNull();
    run.insist('step north');
    expect([run.state.fate, run.player.health]).toEqual([{ kind: 'health', by: 'the Keeper', fleeing: true }, 0]);
  });

  test('that kills is the last thing that happens', () => {
    const run = caught({ player: { health: BLOW }, B: ALERT }, '...B@K....');
    expect([run.insist('wait'), run.player.health]).toEqual([['fled', 'ended'], 0]);
  });

  test('is said to be fatal before a walk to another foe', () => {
    const run = caught({ player: { health: BLOW }, h: { mood: 'asleep' } }, 'h.....@K..');
    run.play('attack hobgoblin');
    expect(run.view().question).toContain('will kill you');
  });

  test('is never lingered into', () => {
    const run = caught({}, '@.......K.');
    for (let left = 5; left > 0 && !run.marked('blow').includes(run.player.at); left--) run.play('linger');
    expect([run.refusal('linger'), run.player.health]).toEqual(['A blow will land here. Move first.', 20]);
  });
});

/** Whether steps and waits alone can win the race unhurt. It tries first wherever the player has the best lead. */
function canOutrun(run): boolean {
  const start = run.delve();
  const { direction } = start.tunnels.from(run.state.cave).find(({ to }) => to === start.entrance);
  const home = start.here.threshold(direction);
  const keeperIn = ({ company }) => company.find((one) => one.has('bars')).data;
  const leadIn = (delve) => 2 * stepsApart(keeperIn(delve).at, home) - stepsApart(delve.state.player.at, home);
  const [seen, open] = [new Set(), [{ delve: start, lead: 0 }]];
  while (open.length > 0 && seen.size < 20_000) {
    const { delve } = open.sort((a, b) => a.lead - b.lead).pop();
    const isAhead = stepsApart(delve.state.player.at, home) < stepsApart(keeperIn(delve).at, home);
    if (isAhead && priceOfLeaving(delve, direction).wound === 0) return true;
    const ways = DIRECTIONS.filter((way) => !isEdge(beside(delve.state.player.at, way)));
    for (const command of ['wait', ...ways.map((way) => `step ${way}`)]) {
      const next = delve.fork();
      if (COMMANDS.run(next, command) || next.state.question || next.state.player.health < run.player.health) continue;
      const { at, mood, recovering } = keeperIn(next);
      const key = `${next.state.player.at} ${at} ${mood} ${recovering} ${command === 'wait' && keeperIn(next).wait}`;
      if (!seen.has(key)) open.push({ delve: next, lead: leadIn(next) });
      seen.add(key);
    }
  }
  return false;
}

test.each(['temple', 'mine', 'warren'])('in the %s, the Keeper can be outrun with nothing but footwork', (map) => {
  const content = loadCavernsContent('', map);
  expect(seeds(6).filter((seed) => !canOutrun(escaping(seed, { depth: 1, content })))).toEqual([]);
});
