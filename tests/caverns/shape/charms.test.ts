import { describe, expect, test } from 'vitest';
import { aimed } from '../../../src/engine/aim';
import { percent } from '../../../src/engine/odds';
import { flawOfItem } from '../../../src/games/caverns/content/items';
import { caverns } from '../../../src/games/caverns/game';
import { ABILITY_TEXTS, isAbility, isCharm } from '../../../src/games/caverns/items/charms';
import { content, hall, staged } from '../support';

/** A drawn cave, in the dark, with a charm in the pack. `use` aims it at a mark. */
function holding(short: string, picture: string, more = {}) {
  const run = staged(picture, { ...more, player: { lit: false, ...more.player } });
  run.give(short);
  const command = (mark?) => {
    const bare = `use ${short.toLowerCase()}`;
    return mark === undefined ? bare : aimed(bare, run.player.at, run.find(mark));
  };
  return Object.assign(run, { command, use: (mark?) => run.insist(command(mark)) });
}

const charms = content.items.filter(isCharm);

test('every active power has a charm, and every charm a drawback', () => {
  expect(charms.flatMap(({ powers }) => powers.filter(isAbility)).sort()).toEqual(Object.keys(ABILITY_TEXTS).sort());
  expect(charms.length).toBeGreaterThanOrEqual(12);
  expect(charms.filter(({ powers }) => powers.length < 2)).toEqual([]);
});

describe('what each does', () => {
  test('the Mallet takes a third, and its clamour brings the guard', () => {
    const run = holding('Mallet', hall('@...O....'));
    run.use('O');
    expect([run.foe.health, run.foe.mood, run.foe.goal]).toEqual([10, 'searching', run.player.at]);
  });

  test('the Bog Stone mires, and is heavy', () => {
    const run = holding('Bogstone', hall('@...O....'));
    run.use('O');
    expect(run.groundAt(run.foe.at)).toBe('mud');
    expect(run.delve().player.footfall).toBe(1);
  });

  test('the Seed gives high ground', () => {
    const run = holding('Seed', hall('@O.......'));
    run.use();
    expect(run.edges()).toContain('player high ground: +2 att');
  });

  test('the Mirror puts a guard on what the player stood on, and dazes the player', () => {
    const run = holding('Mirror', hall('@...O....'), { O: { mood: 'asleep' }, player: { on: 'mud' } });
    run.use('O');
    expect([run.player.at, run.foe.at]).toEqual([run.find('O'), run.find('@')]);
    expect([run.groundAt(run.foe.at), run.player.dazed]).toEqual(['mud', 3]);
  });

  test('the Pouch keeps a helper out of the fight, and takes from full health', () => {
    const run = holding('Pouch', hall('@O.h.....'));
    expect(run.edges().join()).toContain('helpers');
    run.use('h');
    expect(run.edges().join()).not.toContain('helpers');
    expect([run.player.health, run.player.maxHealth]).toEqual([19, 19]);
  });

  test('the Horn dazes against rock, and a chasm takes a wounded guard but not its artefact', () => {
    const walled = holding('Horn', hall('@.O.|....'));
    walled.use('O');
    expect([walled.foe.at, walled.foe.dazed > 0]).toEqual([walled.find('O') + 1, true]);
    const run = holding('Horn', hall('@.O._....'), { O: { carries: ['Axe'], maxHealth: 15, health: 10 } });
    run.use('O');
    expect(run.isAlive(run.foe)).toBe(false);
    run.play('take axe');
    expect(run.pack()).toContain('Axe');
  });

  test('the Spindle snares the guard for longer than the player', () => {
    const run = holding('Spindle', hall('@.O......'));
    run.use('O');
    expect([run.foe.snared, run.player.snared]).toEqual([5, 3]);
  });

  test("the Bottle's gas can't be laid round a torch, but goes up when one walks in", () => {
    const run = holding('Bottle', hall('@.1.2h...'));
    for (const mark of ['2', 'h'])
      expect(run.refusal(run.command(run.find(mark)))).toContain('no torch on or beside it');
    Object.assign(run.cast.h, { mood: 'searching', goal: run.find('1') });
    expect([...run.use('1'), ...run.play('wait', 'wait', 'wait')]).toContain('beaten');
  });

  test('the Claw digs only where no way is cut', () => {
    const run = holding('Claw', hall('@.1|.....'));
    expect(run.refusal(run.command(run.find('@') + 20))).toMatch(/open ground all round/);
    const open = holding('Claw', hall('@.1......'));
    open.use('1');
    expect([open.groundAt(open.find('1')), open.player.health]).toEqual(['chasm', 17]);
  });

  test('the Claw stops a charge that is already marked', () => {
    const run = holding('Claw', hall('@.1..O...'), { O: { mood: 'alert', facing: 'west' } });
    const ogre = run.foe;
    expect(ogre.intent.move).toBe('charge');
    run.use('1');
    expect([ogre.health, run.player.health]).toEqual([5, 17]);
  });

  test("the Slipper fails in the Keeper's cave", () => {
    const run = holding('Slipper', hall('@.1.K'));
    expect(run.refusal(run.command('1'))).toContain('no Keeper near');
  });

  test.each(['Jar', 'Powder'])(
    'the %s dazzles a camp that has heard of dazzling, and no word of it spreads',
    (short) => {
      const run = holding(short, hall('@...O'), { O: { carries: ['Axe'] } });
      run.state.word = [['dazzle']];
      run.use('O');
      expect([run.foe.dazzled > 0, run.foe.tricks]).toEqual([true, []]);
    },
  );

  test("the Mirror can't take the Keeper's place", () => {
    const run = holding('Mirror', hall('@.g.K'));
    expect(run.refusal(run.command('K'))).toContain('but the Keeper');
    expect(run.use('g')).toContain('shifted');
  });

  test("the Bog Stone's preview tells of the mud under a foe, and the odds that follow", () => {
    const run = holding('Bogstone', hall('@..O...'));
    const { lines } = caverns.preview(run.setup, run.state, run.command('O'));
    run.use('O');
    expect(lines.map(({ text }) => text)).toEqual([
      'The Ogre is left in mud.',
      `Attack straight after: ${percent(run.view().odds.chance)}.`,
    ]);
  });

  test("the Bog Stone's preview promises nothing against one who wears the Boots", () => {
    const run = holding('Bogstone', hall('@..O...'), { O: { boon: 'nimble' } });
    const { lines } = caverns.preview(run.setup, run.state, run.command('O'));
    expect(lines.map(({ text }) => text)).toEqual(['Nobody takes any notice.']);
  });

  test('the Jar dazzles a whole band, for oil', () => {
    const run = holding('Jar', hall('@...Oh...'));
    run.use('O');
    expect([run.cast.O.dazzled, run.cast.h.dazzled, run.player.oil]).toEqual([4, 4, 90]);
  });

  test('the Slipper crosses a gaze unseen, but is seen if it lands in one', () => {
    const landing = (mark) => {
      const run = holding('Slipper', hall('@..1.O2..'), { O: { facing: 'west' } });
      run.use(mark);
      return run.foe.mood;
    };
    expect(landing('1')).toBe('alert');
    expect(landing(2 * 20 + 6 - 20)).toBe('watching');
  });

  test('the Slipper goes nowhere that feet could not', () => {
    const run = holding('Slipper', '..___\n@._1_\n..___');
    expect(run.refusal(run.command('1'))).toMatch(/could walk to/);
  });

  test('the Flute draws one helper, and nobody else', () => {
    const run = holding('Flute', hall('@.....hO.'), { h: { fooled: true } });
    run.use('h');
    expect([run.cast.h.goal, run.cast.O.goal]).toEqual([run.player.at, null]);
  });

  test('the Tongue burns a Troll', () => {
    const run = holding('Tongue', hall('@...T....'));
    run.use('T');
    expect([run.foe.burnt, run.foe.burning > 0]).toEqual([true, true]);
  });

  test('the Puffball hides the player from a gaze', () => {
    const run = holding('Puffball', hall('.@....O..'), { O: { facing: 'west' } });
    run.use();
    run.player.lit = true;
    expect(run.isWatched(run.player.at)).toBe(false);
  });
});

test('a charm wears out, and never takes the last of the health or the oil', () => {
  const run = holding('Claw', hall('@.1...2..'));
  run.use('1');
  run.player.health = 3;
  expect(run.refusal('use claw')).toBe("You can't pay the price of the Mole's Claw.");
  const dry = holding('Jar', hall('@...O....'), { player: { oil: 20 } });
  expect(dry.refusal(dry.command('O'))).toMatch(/price/);
  const once = holding('Powder', hall('@...O....'));
  once.use('O');
  expect(once.pack()).not.toContain('Powder');
});

test('with nobody in range, it says so; and a preview changes nothing', () => {
  expect(holding('Horn', hall()).refusal('use horn')).toBe(
    'The Gale Horn needs somebody to blow back, in sight within 4 paces.',
  );
  const run = holding('Mallet', hall('@...O....'));
  const before = run.copy().state;
  expect(caverns.preview(run.setup, run.state, run.command('O')).lines[0].text).toBe('The Ogre loses 5 to the fall.');
  expect(run.state).toEqual(before);
});

test.each([
  [{ powers: ['mire', 'gust'] }, /only one/],
  [{ uses: null }, /with Uses/],
  [{ powers: ['bleeding'] }, /must have an active power/],
])('a row with %o is refused', (change, problem) => {
  expect(flawOfItem({ ...charms[0], ...change })[1]).toMatch(problem);
});

describe("the artefacts' prices", () => {
  test('the Elixir shows the player a pace further in the dark', () => {
    const run = staged(hall('@1...O...'), { O: { facing: 'west' }, player: { lit: false } });
    expect(run.isWatched(run.find('1'))).toBe(false);
    run.give('Elixir');
    expect(run.isWatched(run.find('1'))).toBe(true);
  });

  test('the Boots ring on rubble', () => {
    const run = staged(hall('@,.....O.'), { player: { lit: false } });
    expect(run.marked('noise')).toEqual([]);
    run.wear('Boots');
    expect(run.marked('noise')).toEqual([run.find(',')]);
  });

  test.each([
    ['Hammer', 'watching'],
    ['Axe', 'alert'],
  ])('after a fight with the %s, a guard 8 paces off is %s', (weapon, mood) => {
    const run = staged(hall('@g......O'), { player: { lit: false } });
    run.wear(weapon);
    run.play('attack');
    expect(run.cast.O.mood).toBe(mood);
  });

  test('the Tome draws a wanderer straight to the player', () => {
    const run = staged();
    const goblin = run.put('g', 'M', { roams: true });
    run.give('Tome');
    run.play('examine');
    expect(goblin.cave).toBe('L');
  });
});

describe('the preview', () => {
  const previewOf = (run, command) => {
    const preview = caverns.preview(run.setup, run.state, command);
    return { ...preview, told: preview.lines.map(({ text }) => text).join(' ') };
  };

  test.each([
    ['a straight push', 'Horn', hall('@.O......'), 'The Ogre is moved 3 east.'],
    ['a diagonal push', 'Horn', '@.......\n........\n..O.....\n........\n........\n........', /The Ogre is moved 3/],
    ['a push cut short', 'Horn', hall('@.O.#....'), /^The Ogre is moved 1 east. The Ogre is dazed/],
    ['a change of places', 'Mirror', hall('@..O.....'), 'The Ogre is moved 3 west.'],
  ])('of %s shows where it ends', (_, charm, picture, words) => {
    const run = holding(charm, picture);
    const { told, ends } = previewOf(run, run.command('O'));
    run.use('O');
    expect(told).toMatch(words);
    expect(ends).toContain(run.foe.at);
  });

  test('of a lure shows where it leads, and no odds', () => {
    const run = holding('Flute', hall('@....O...'));
    const { told, ends } = previewOf(run, run.command('O'));
    expect(ends).toEqual([run.player.at]);
    expect(told).not.toContain('%');
  });

  test('gives the odds of attacking straight after a use that afflicts the foe', () => {
    const run = holding('Jar', hall('@...O....'));
    const { told } = previewOf(run, run.command('O'));
    run.use('O');
    expect(told).toContain(`Attack straight after: ${percent(run.view().odds.chance)}.`);
  });

  test('gives no odds for what would befall the foe anyway', () => {
    const run = staged(hall('@.1...O...'), { O: { burning: 3 } });
    const { told } = previewOf(run, run.aim('stone', '1'));
    expect(told).not.toContain('%');
  });
});

test('a charm with nothing in range keeps its place in the list, and worse gear is never its default', () => {
  const run = holding('Horn', hall('@....O...'));
  run.wear('Axe');
  run.give('Seed', 'Leather');
  const listed = () => caverns.choices(run.setup, run.state, 'use');
  const commands = ['use horn', 'use seed', 'use leather', 'use sword'];
  expect(listed().map(({ command }) => command)).toEqual(commands);
  expect(listed()[0].refused).toBe('The Gale Horn needs somebody to blow back, in sight within 4 paces.');
  expect(listed().map(({ care }) => care === 'grave')).toEqual([false, false, false, true]);
  run.play('step east');
  expect(listed().map(({ command, refused }) => refused ?? command)).toEqual(commands);
});
