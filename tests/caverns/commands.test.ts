import { describe, expect, test } from 'vitest';
import { VERB_NAMES } from '../../src/games/caverns/rules/commands';
import { Known } from '../../src/games/caverns/state';
import { begun, challenged, hall, seeds, setupOf, spread, staged, times } from './support';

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
    ['use sword', 'nothing like that to arm'],
    ['use provisions', 'nothing like that to arm'],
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
    ...['buy oil', 'sell sword', 'basket', 'leave'].map((command) => [command, 'not trading']),
  ])('%j', (command, reason) => expect(staged().refusal(command)).toContain(reason));

  test('rock, pillars and creatures block a step', () => {
    const run = staged('#####\nW#|.E\n##@O#\n##.S#');
    expect(run.refusal('step west')).toBe('Rock blocks the way.');
    expect(run.refusal('step north')).toBe('Rock blocks the way.');
    expect(run.refusal('step east')).toBe('The Ogre is in the way.');
  });

  test.each(['step north', 'wait', 'lamp', 'examine', 'take', 'drop sword', 'travel j', 'talk'])(
    '%s under a challenge',
    (command) => expect(challenged('O').refusal(command)).toBe('The Ogre is upon you: attack or flee.'),
  );

  test('all but an answer, while a question stands', () => {
    const run = challenged('T');
    run.play('attack');
    expect(run.view().offers).toEqual([{ command: 'yes' }, { command: 'no' }]);
    for (const verb of VERB_NAMES.filter((name) => name !== 'yes' && name !== 'no')) {
      expect(run.refusal(verb)).toBe('Answer yes or no first.');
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
  expect(run.refusal('take')).toBe('Which: take leather or take hammer?');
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
    expect(run.player.at).toBe(run.find('E') - 2);
    expect(run.view().ground[2][1]).toBe('.');
  });

  test('entering tells the title, the tunnels, and who and what is there', () => {
    const run = staged();
    run.put('O', 'L', { carries: [run.item('Axe')] });
    run.state.caves.L.items.push({ item: run.item('Gems', 2), at: null });
    run.play('go east');
    expect(run.told()).toMatch(/Sunken Garden.*N, E, W.*\n.*Ogre.*Krang's Battle Axe.*\n.*2 gems/);
    expect(run.view().place.description).toBe(run.setup.content.map.caves[11].description);
  });

  test('a walk stops when something stirs', () => {
    const run = staged(hall('@...O.....'));
    expect(run.play('go east')).toContain('stirred');
    expect(run.state.cave).toBe('K');
  });

  test('a walk squeezes past somebody who fills the only way', () => {
    const run = staged('#######\nW@.t..E\n#S#####');
    run.play('go east');
    expect(run.state.cave).toBe('L');
  });

  test('a walk stopped in the mouth is finished by one more step', () => {
    const run = staged();
    run.player.at = run.find('W');
    run.play('step west');
    expect(run.state.cave).toBe('J');
  });
});

describe('the lantern', () => {
  test('dousing is free and leaves little light; lighting takes 6 oil', () => {
    const run = staged();
    expect(run.play('lamp')).toEqual(['doused']);
    expect([run.view().light, run.player.oil]).toEqual([1, 100]);
    expect(run.play('lamp')).toEqual(['relit']);
    expect([run.view().light, run.player.oil]).toEqual([7, 94]);
  });

  test.each(['go west', 'examine'])('%s relights it, and pays for both', (command) => {
    const [lit, doused] = [staged(), staged()];
    lit.play(command);
    doused.play('lamp', command);
    expect(doused.player).toMatchObject({ lit: true, oil: lit.player.oil - 6 });
  });

  test('the light shrinks with the oil, and there is one warning', () => {
    const run = staged();
    const told = [];
    const lights = [];
    while (run.player.oil > 10) {
      told.push(...run.play(run.state.cave === 'K' ? 'go west' : 'go east'));
      lights.push(run.view().light);
    }
    expect([...new Set(lights)]).toEqual([7, 6, 5, 4, 3]);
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
    ['whistling ahead', (run) => run.put('w', 'I', { rest: 9 })],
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
});
