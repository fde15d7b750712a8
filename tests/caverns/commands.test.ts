import { describe, expect, test } from 'vitest';
import { caverns } from '../../src/games/caverns/game';
import { BURN, flameRadius, RELIGHT } from '../../src/games/caverns/lantern';
import { Known } from '../../src/games/caverns/state';
import { walk } from '../../src/ui/walking';
import { begun, challenged, hall, seeds, setupOf, spread, staged, times } from './support';

const VERB_NAMES = caverns.controls.flatMap(({ commands }) => commands);

describe('a refusal says why, and changes nothing', () => {
  test.each([
    ['dance', 'not a command'],
    ['', 'not a command'],
    ['__proto__', 'not a command'],
    ['go north', 'No tunnel leads north. Tunnels lead south, east and west.'],
    ['go up', 'Which way?'],
    ['go', 'Which: go south, go east or go west?'],
    ['step up', 'Step north, south, east or west.'],
    ['attack', 'nobody here to attack'],
    ['flee', 'nothing here to flee'],
    ['take', 'nothing here to take'],
    ['eat', 'full health'],
    ['drink', 'nothing like that to drink'],
    ['drink sword', 'nothing like that to drink'],
    ['use sword', 'nothing like that to use'],
    ['use provisions', 'nothing like that to use'],
    ['drop axe', 'nothing like that to drop'],
    ['drop map', 'lost without the map'],
    ['drop lantern', 'lost without the lantern'],
    ['talk', 'Nobody here'],
    ['travel ossuary', 'have visited'],
    ['examine walls', 'Just say examine'],
    ['wait here', 'Just say wait'],
    ['lamp oil', 'Just say lamp'],
    ['yes', 'Nothing has been asked'],
    ['no', 'Nothing has been asked'],
    ['basket', 'Only the village shop'],
    ...['buy oil', 'sell sword', 'leave'].map((command) => [command, 'not trading']),
  ])('%j', (command, reason) => expect(staged().refusal(command)).toContain(reason));

  test('a friend blocks a step', () => {
    expect(staged(hall('@P')).refusal('step east')).toBe('Old Tobit is in the way.');
  });

  test('all but an answer, while a question stands', () => {
    const run = challenged('T');
    run.play('attack');
    expect(run.view().offers).toEqual([{ command: 'yes' }, { command: 'no' }]);
    for (const verb of VERB_NAMES) {
      expect(run.refusal(verb)).toBe('Answer yes or no.');
    }
  });

  test('everything, once the run is over', () => {
    const run = begun(setupOf('over'));
    run.play(`go ${run.state.back}`, 'yes');
    expect(run.view().offers).toEqual([]);
    for (const verb of VERB_NAMES) expect(run.refusal(verb)).toBe('The run is over.');
  });
});

test('only what is offered is accepted, and a verb alone is asked what it means', () => {
  const run = staged();
  run.lay('Leather');
  run.lay('Hammer');
  expect(run.refusal('take')).toBe('Which: take all, take hammer or take leather?');
  expect(run.refusal('take war')).toBe('Nothing of that name lies here.');
  expect(run.refusal('drop lantern')).toContain('lost without the lantern');
});

describe('moving', () => {
  test('a step moves one square, and takes no oil and no turn', () => {
    const run = staged();
    run.play('step east', 'step south', 'wait');
    expect(run.player).toMatchObject({ at: run.find('@') + 21, oil: 100 });
    expect(run.state.turn).toBe(0);
  });

  test('a tunnel burns 2 to 5 oil and is one turn', () => {
    const burnt = seeds(40).map((seed) => {
      const run = staged(hall(), { seed });
      run.play('go east');
      expect(run.state).toMatchObject({ cave: 'L', turn: 1 });
      return 100 - run.player.oil;
    });
    expect(spread(burnt)).toEqual([2, 3, 4, 5]);
  });

  test('stepping into a mouth is the same as its letter', () => {
    const [byStep, byLetter] = [staged(), staged()];
    byStep.play('step west');
    byLetter.play('go west');
    expect(byStep.state).toEqual(byLetter.state);
  });

  test('a tunnel can be walked back, to just inside its mouth, and the ground is remembered', () => {
    const run = staged();
    run.play('go east', 'go west');
    expect(run.state.cave).toBe('K');
    expect(run.player.at).toBe(run.delve().here.mouth('east') - 1);
    expect(run.view().ground[2][1]).toBe('.');
  });

  test('entering tells the title, the tunnels, and who and what is there', () => {
    const run = staged();
    run.put('O', 'L', { carries: ['Axe'] });
    run.state.caves.L.items.push({ item: run.item('Gems', 2), at: null });
    run.play('go east');
    expect(run.told()).toMatch(/Sunken Garden.*north, east and west.*\n.*Ogre.*Krang's Battle Axe.*\n.*2 gems/);
    expect(run.view().place.description).toBe(run.setup.content.map.caves[11].description);
  });

  test('a player stopped in a mouth can still leave by it', () => {
    const run = staged();
    run.player.at = run.delve().here.mouth('west');
    run.play('go west');
    expect(run.state.cave).toBe('J');
  });

  test('exploring goes on beside the trader', () => {
    const run = staged(hall('@P...1'));
    run.lay('Hood', '1');
    expect(walk({ view: run.view(), events: [] }, 'unknown').next().value).toMatch(/^step /);
  });
});

describe('the lantern', () => {
  test('dousing is free and leaves no light; lighting takes 10 oil', () => {
    const run = staged();
    expect(run.play('lamp')).toEqual(['doused']);
    expect(run.told()).toContain('will take 10 oil');
    expect([run.view().light, run.player.oil]).toEqual([0, 100]);
    expect(run.play('lamp')).toEqual(['relit']);
    expect([run.view().light, run.player.oil]).toEqual([flameRadius(90), 90]);
  });

  test.each(['go west', 'examine'])('%s relights it, and pays for both', (command) => {
    const [lit, doused] = [staged(), staged()];
    lit.play(command);
    doused.play('lamp', command);
    expect(doused.player).toMatchObject({ lit: true, oil: lit.player.oil - 10 });
  });

  test('the light shrinks with the oil, and there is one warning', () => {
    const run = staged();
    const told = [];
    const lights = [];
    while (run.player.oil > 10) {
      told.push(...run.play(run.state.cave === 'K' ? 'go west' : 'go east'));
      lights.push(run.view().light);
    }
    expect([...new Set(lights)]).toEqual([75, 50, 25, 0].map(flameRadius));
    expect(told.filter((type) => type === 'guttering')).toHaveLength(1);
  });
});

describe('travel', () => {
  const explored = () => {
    const run = staged();
    for (const cave of Object.values(run.state.caves)) cave.known = Known.visited;
    return run;
  };

  test.each(['travel broken cloister', 'travel cloister', 'travel h'])('%s is the same as its tunnels', (command) => {
    const [travelled, walked] = [explored(), explored()];
    travelled.play(command);
    walked.play(...times(3, 'go west'));
    expect(travelled.state.cave).toBe('H');
    expect(travelled.player).toEqual(walked.player);
  });

  test.each([
    ['a cave not seen before', (run) => Object.assign(run.state.caves.J, { known: Known.heard })],
    ['a wanderer in the way', (run) => run.put('g', 'J', { roams: true, rest: 9 })],
    ['footsteps ahead', (run) => run.put('g', 'I', { roams: true, rest: 9 })],
    ['whistling ahead', (run) => run.put('R', 'I', { rest: 9 })],
    ['wingbeats', (run) => run.put('D', 'T', { rest: 1 })],
    ['the flame guttering', (run) => Object.assign(run.player, { oil: 35 })],
  ])('stops at %s', (_, arrange) => {
    const run = explored();
    arrange(run);
    run.play('travel h');
    expect(run.state.cave).toBe('J');
  });

  test('goes round known guards', () => {
    const run = explored();
    run.put('O', 'J');
    expect(run.play('travel i')).not.toContain('met');
    expect(run.state).toMatchObject({ cave: 'I', turn: 3 });
  });

  test('keeps out of the cave that the Dragon was heard making for', () => {
    const run = explored();
    run.put('D', 'I', { heading: 'J', spotted: true, hunting: true });
    expect(run.play('travel c')).not.toContain('arrived');
  });

  test('asks before it walks into that cave, and stops short of it', () => {
    const [near, far] = [explored(), explored()];
    near.put('D', 'I', { heading: 'J', spotted: true });
    near.play('travel j');
    expect(near.view().question).toContain('leads to the Dragon');
    far.put('D', 'I', { spotted: true });
    far.play('travel i');
    expect(far.state.cave).toBe('J');
  });

  test('counts the relighting in its estimate, and asks if the oil might not last', () => {
    const run = explored();
    Object.assign(run.player, { lit: false, oil: RELIGHT + 3 * BURN[1] });
    const { detail } = run.view().offers.find(({ label }) => label?.startsWith('H '));
    expect(detail).toContain(`about ${RELIGHT + 11} oil`);
    run.play('travel h');
    expect(run.view().question).toContain(`may take ${run.player.oil} oil`);
  });
});
