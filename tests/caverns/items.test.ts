import { describe, expect, test } from 'vitest';
import { holds } from '../../src/engine/area';
import { termsWith } from '../../src/games/caverns/encounter/edges';
import { caverns } from '../../src/games/caverns/game';
import { expand } from '../../src/ui/plain/shorthand';
import { begun, challenged, content, hall, seeds, setupOf, span, spread, staged, times } from './support';

const AXE = content.items.find(({ short }) => short === 'Axe').attack;
const statsOf = (run) => Object.fromEntries(run.view().stats.map(({ label, value }) => [label, Number(value)]));

describe('the pack', () => {
  test('take walks to a thing, and drop leaves it where the player stands, for good', () => {
    const run = staged();
    run.lay('Hood');
    run.play('take hood');
    expect([run.pack().at(-1), run.player.at]).toEqual(['Hood', run.find('@') + 2]);
    run.play('drop hood', 'go east', 'go west');
    expect(run.state.caves.K.items).toEqual([{ item: run.item('Hood'), at: run.find('@') + 2, dropped: true }]);
    expect(run.note('K')).toBe('Hood');
  });

  test('holds 12, and a swap never gives up an artefact or gear in use', () => {
    const run = staged();
    run.give('Elixir', 'Axe', ...times(5, 'Food'));
    run.lay('Hood');
    run.lay('Tome');
    expect(run.play('take hood')).toEqual(['took']);
    expect(run.play('take tome', 'yes')).toEqual(['dropped', 'took']);
    expect(run.pack()).toHaveLength(12);
    expect(run.litter()).toEqual(['Hood']);
  });

  test('take all takes what there is room for, artefacts first', () => {
    const run = staged();
    run.give(...times(7, 'Food'));
    for (const short of ['Hood', 'Elixir', 'Gems']) run.lay(short);
    run.play('take all');
    expect([run.pack().at(-1), run.player.gems, run.litter()]).toEqual(['Elixir', 3, ['Hood']]);
  });

  test('gold, gems and oil need no room', () => {
    const run = staged();
    run.give(...times(8, 'Food'));
    for (const short of ['Gold', 'Gems', 'Oil']) run.lay(short);
    run.play('take gold', 'take gems', 'take oil');
    expect(run.player).toMatchObject({ gold: 12, gems: 3, oil: 100 + run.item('Oil').uses });
    expect(run.pack()).toHaveLength(12);
  });

  test('of two alike, the spare is dropped first', () => {
    const run = staged();
    run.give('Sword');
    run.play('drop sword');
    expect(run.pack()).toContain('Sword*');
    run.play('drop sword', 'yes');
    expect(statsOf(run)).toMatchObject({ Att: 3, Dmg: 1 });
  });
});

describe('gear', () => {
  test.each([
    [[], { Att: 5, Def: 1, Dmg: 3 }],
    [['Leather'], { Def: 5 }],
    [['Axe'], { Att: 3 + AXE, Dmg: Math.floor((3 + AXE) / 3) + 8 }],
    [['Boots'], { Def: 7 }],
    [['Leather', 'Chainmail'], { Def: 13 }],
    [['Chainmail', 'Boots'], { Def: 19 }],
    [['Sabre'], { Luck: 14 }],
  ])('%j counts once in use, one to a slot', (gear, stats) => {
    const run = staged();
    run.give(...gear);
    expect(statsOf(run)).toEqual(statsOf(staged()));
    run.play(...gear.map((short) => `use ${short.toLowerCase()}`));
    expect(statsOf(run)).toMatchObject(stats);
  });

  test('piercing ignores 2 defence, and backstab triples an ambush', () => {
    const run = staged(hall('@T........'), { T: { health: 40, defence: 6 } });
    const duel = () => termsWith(run.delve(), run.delve().company[0]).duel;
    run.wear('Spear');
    expect(duel().foe.defence).toBe(4);
    run.wear('Stiletto');
    expect(duel()).toMatchObject({ ambush: 3 * statsOf(run).Dmg, foe: { defence: 6 } });
  });

  test('the Hood halves the oil to relight', () => {
    const run = staged();
    run.give('Hood');
    run.play('lamp', 'lamp');
    expect(run.player.oil).toBe(95);
  });
});

describe("the artefacts' other powers", () => {
  test('the Axe marks what guards the next caves', () => {
    const run = staged();
    run.wear('Axe');
    run.put('O', 'M', { carries: ['Boots'] });
    run.play('go east');
    expect(run.note('M')).toMatch(/^Ogre: Boots/);
  });

  test('the Elixir gives a light that no monster sees', () => {
    const run = staged(hall('@..O......'));
    run.give('Elixir');
    run.play('lamp', 'step east');
    expect([holds(run.view().sight, run.foe.at), run.foe.mood]).toEqual([true, 'watching']);
  });

  test('the Tome names potions and shows all who roam', () => {
    const run = staged();
    run.put('R', 'A');
    run.give('Jinx');
    expect(run.note('A')).toBe('');
    run.give('Tome');
    expect(run.note('A')).toBe('Wren');
    expect(run.view().pack.entries[4].name).toMatch(/^Jinx/);
  });
});

describe('provisions', () => {
  test('each meal restores 5 to 10', () => {
    const healed = seeds(60).map((seed) => {
      const run = staged(hall(), { seed });
      run.player.health = 1;
      run.play('eat');
      return run.player.health - 1;
    });
    expect(spread(healed)).toEqual(span([5, 10]));
  });

  test('never heal past the maximum, and run out', () => {
    const run = staged();
    for (let left = run.player.pack[3].uses; left > 0; left--) {
      run.player.health = 19;
      run.play('eat');
      expect(run.player.health).toBe(20);
    }
    run.player.health = 1;
    expect(run.refusal('eat')).toBe('You have no provisions left.');
  });
});

describe('potions', () => {
  const drunk = (short, run) => {
    run.give(short);
    run.play(`drink ${run.flask(short)}`);
    return run;
  };

  test.each([
    ['Might', 'attack', [2, 3, 4]],
    ['Stoneskin', 'defence', [2, 3, 4]],
    ['Vigour', 'maxHealth', [2, 3, 4]],
    ['Fortune', 'luck', [2, 3, 4]],
    ['Palsy', 'attack', [-4, -3, -2]],
    ['Ague', 'maxHealth', [-4, -3, -2]],
    ['Jinx', 'luck', [-4, -3, -2]],
  ])('%s changes %s by %j', (short, trait, amounts) => {
    const changes = seeds(20).map((seed) => {
      const run = staged(hall(), { seed });
      const before = Object.assign(run.player, { attack: 9, health: 10 })[trait];
      drunk(short, run);
      expect(run.player.maxHealth - run.player.health).toBe(10);
      return run.player[trait] - before;
    });
    expect(spread(changes)).toEqual(amounts);
  });

  test('none kills, or takes an attribute below nothing', () => {
    const run = staged();
    Object.assign(run.player, { health: 2, maxHealth: 2, attack: 1, luck: 1 });
    for (const short of ['Ague', 'Palsy', 'Jinx']) drunk(short, run);
    expect(run.player).toMatchObject({ health: 1, maxHealth: 1, attack: 0, luck: 0 });
  });

  test('Elsewhere escapes a challenge, for no oil and no wound', () => {
    const run = drunk('Elsewhere', challenged('T'));
    expect(run.state.cave).not.toBe('K');
    expect(run.state).toMatchObject({ player: { health: 20, oil: 100 } });
  });

  test('Dowsing marks treasure, guards and the Dragon', () => {
    const run = staged();
    run.put('T', 'A', { carries: ['Axe'] });
    run.put('D', 'T', { carries: ['Tome'] });
    run.state.caves.B.items.push({ item: run.item('Gems'), at: null });
    drunk('Dowsing', run);
    expect([...'ATB'].map(run.note)).toEqual([expect.stringMatching(/^Troll: Axe/), 'Dragon: Tome', 'Gems']);
  });

  test('none is drunk without being named, and the Elixir comes last and is never a default', () => {
    const run = staged();
    run.give('Elixir', 'Might');
    const drinks = run.view().offers.filter(({ command }) => command.startsWith('drink'));
    expect(drinks.map(({ care }) => care)).toEqual(['named', 'grave']);
    run.play('drop elixir');
    expect(expand('p', run.view(), caverns.controls)).toEqual([drinks[0]]);
  });

  test('a look is unknown until tasted, then known for every flask of it', () => {
    const run = staged();
    run.give('Vigour');
    run.lay('Vigour');
    expect(JSON.stringify(run.view())).not.toMatch(/Vigour|raise-attack/);
    expect(run.refusal('drink vigour')).toContain('nothing like that');
    run.play(`drink ${run.flask('Vigour')}`);
    expect(run.view().figures.at(-1).name).toBe('Potion of Vigour');
    run.play('drink vigour');
    expect(run.refusal('drink')).toContain('nothing like that');
  });

  test('each has a look of its own, which changes with the seed', () => {
    const looks = seeds(5).map((seed) => Object.values(begun(setupOf(seed)).state.looks));
    for (const dealt of looks)
      expect(new Set(dealt).size).toBe(content.items.filter(({ kind }) => kind === 'potion').length);
    expect(new Set(looks.map(String)).size).toBe(5);
  });
});

describe('what might surprise', () => {
  test('whatever U offers is named before it is used or aimed', () => {
    const run = staged(hall('@...O'));
    run.give('Claw', 'Seed', 'Axe');
    const uses = run.view().offers.filter(({ command }) => command.startsWith('use '));
    expect(uses.map(({ care }) => care)).toEqual(['named', 'named', 'named']);
  });

  test.each(['Axe', 'Boots', 'Hammer'])('dropping the %s asks first only while it is in use', (short) => {
    const run = staged();
    const command = `drop ${short.toLowerCase()}`;
    run.wear(short);
    expect(run.play(command)).toEqual([]);
    expect(run.view().question).toMatch(/^You are using .*\. Drop it anyway\?$/);
    run.play('no');
    run.give(short);
    expect(run.play(command)).toEqual(['dropped']);
    expect(run.insist(command)).toEqual(['dropped']);
  });

  test('selling a bundle says that all of it goes', () => {
    const run = staged(hall('@P'));
    run.player.pack = [run.item('Food', 4), run.item('Snare')];
    run.play('talk');
    const sales = run.view().offers.filter(({ command }) => command.startsWith('sell '));
    expect(sales.map(({ label }) => label)).toEqual(['Sell Provisions x4, 5 gold', 'Sell the Snare, 5 gold']);
    expect(sales[0].detail).toMatch(/^All 4 uses go, for the one price\./);
    run.play('sell provisions');
    expect(run.told()).toBe('You sell Provisions x4 for 5.');
  });

  test.each(['Claw', 'Horn', 'Mallet'])('the %s says what the Chainmail withstands', (short) => {
    const run = staged();
    expect(run.delve().item(run.item(short)).effects()).toContain('Chainmail');
  });
});

test('a thrown meal goes back in with the rest, even in a full pack', () => {
  const run = staged(hall('@.1...........T'), { T: { mood: 'asleep' } });
  run.give(...times(8, 'Sword'));
  const { pack } = run.player;
  run.play(run.aim('food', '1'));
  expect(run.play('take food')).toContain('took');
  expect(run.player.pack).toEqual(pack);
});

test('the log says that a thing is heavy as it is taken', () => {
  const run = staged();
  run.lay('Sword');
  run.lay('Chainmail');
  expect(run.play('take sword')).not.toContain('burdened');
  run.play('take chainmail');
  expect(run.told()).toContain("Krang's Chainmail is heavy: even from the pack, your steps carry a pace further.");
});

test('taking all says what there was no room for', () => {
  const run = staged();
  run.give(...new Array(11 - run.player.pack.length).fill('Sword'));
  run.lay('Snare');
  run.lay('Powder', run.player.at + 3);
  expect(run.play('take all')).toEqual(['took', 'left']);
  expect(run.told()).toContain('no room for the Flash Powder');
});

test('provisions keep their place in the list at full health', () => {
  const run = staged();
  expect(caverns.choices(run.setup, run.state, 'eat')).toMatchObject([
    { command: 'eat', refused: 'You are at full health.' },
  ]);
});

test('taking all names like things once', () => {
  const run = staged();
  run.lay('Slurry');
  run.lay('Slurry', run.player.at + 3);
  expect(run.view().offers.find(({ command }) => command === 'take all').detail).toBe(
    'The Bag of Slurry. You walk to each.',
  );
});

test('the last of the oil is one turn, not "1 turns"', () => {
  const run = staged();
  run.player.oil = 3;
  expect(run.view().meters[1].text).toBe('3, ~1 turn');
});

describe('the list of things to take', () => {
  const listOf = (run) => caverns.choices(run.setup, run.state, 'take');
  const commandsIn = (run) => listOf(run).map(({ command }) => command.slice(5));

  test('keeps its order as things are lifted and put down', () => {
    const run = staged(hall('@1.2.3'));
    for (const [short, at] of [
      ['Snare', '1'],
      ['Hood', '2'],
      ['Snare', '3'],
      ['Boots', '3'],
    ])
      run.lay(short, at);
    const order = ['all', 'boots', 'hood', 'snare'];
    expect(commandsIn(run)).toEqual(order);
    for (const commands of [['take snare'], ['take hood', 'drop hood']]) {
      run.play(...commands);
      expect(commandsIn(run)).toEqual(order);
    }
  });

  test('keeps "Take all" at its head, with the reason, where Enter would otherwise choose a charm', () => {
    const run = staged(hall('@1.2'));
    run.lay('Horn', '1');
    run.lay('Claw', '2');
    run.state.offerings = [['Horn', 'Claw'].map((short) => run.item(short).type)];
    expect(commandsIn(run)).toEqual(['all', 'claw', 'horn']);
    expect(listOf(run)[0].refused).toBe('You may take only one of the charms. Choose it by name.');
  });

  test('is no list for one thing', () => {
    const run = staged();
    run.lay('Hood');
    expect(commandsIn(run)).toEqual(['hood']);
  });
});

describe('"Take all"', () => {
  test('leaves what the player dropped, even after a time away, and still lifts the one thing beside it', () => {
    const run = staged();
    run.give('Hood');
    run.play('drop hood', 'go east', 'go west');
    expect(run.refusal('take all')).toBe('You dropped what lies here. Take it by name.');
    run.lay('Snare');
    expect([run.play('take all'), run.litter()]).toEqual([['took'], ['Hood']]);
    expect([run.play('take hood'), run.litter()]).toEqual([['took'], []]);
  });

  test('never leaves an artefact', () => {
    const run = staged();
    run.give('Hood', 'Tome');
    run.insist('drop tome');
    run.play('drop hood', 'take all');
    expect(run.litter()).toEqual(['Hood']);
  });
});
