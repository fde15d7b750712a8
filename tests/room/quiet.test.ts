import { describe, expect, test } from 'vitest';
import { dangerLine } from '../../src/ui/plain/surroundings';
import { walk } from '../../src/ui/walking';
import { hall, staged } from './support';

const meter = (run) => run.view().meters[1].text;
/** A monster far off, so that there is somebody to rouse. */
const FAR_OFF = { S: [18, 12] };

describe('before the key', () => {
  test('a loose board takes 3 each time, and a chest 1', () => {
    const run = hall({ '@': [2, 5], '/': [3, 5], $: [4, 5], ...FAR_OFF }, { quiet: 12 });
    expect([...'eew.'].map((move) => run.play(move) && meter(run))).toEqual(['9 left', '8 left', '5 left', '5 left']);
  });

  test('a creak carries 5 paces', () => {
    const wakes = (x: number) =>
      hall({ '@': [2, 5], '/': [3, 5], A: [x, 5] })
        .play('e')
        .includes('roused');
    expect([wakes(8), wakes(9)]).toEqual([true, false]);
  });

  test('felt and thunder hide a board, and it is then not marked', () => {
    const things = { '@': [2, 5], '/': [3, 5], ...FAR_OFF };
    const [felted, stormy] = [hall(things, { quiet: 5, tools: ['felt'] }), hall(things, { quiet: 5, twist: 'storm' })];
    felted.play('use felt');
    stormy.play('.......');
    for (const run of [felted, stormy]) {
      expect(run.view().portents).toEqual([]);
      expect(run.play('e')).not.toContain('creak');
      expect(meter(run)).toBe('5 left');
    }
  });

  test('a board beside the player is told in plain mode, going stops short of one, and a walk goes round', () => {
    const run = hall({ '@': [2, 5], '/': [5, 5], ...FAR_OFF }, { quiet: 5 });
    run.play('go east');
    expect(run.state.player.at).toBe(run.find('/') - 1);
    expect(dangerLine(run.view()).join()).toMatch(/heard.*east|east.*heard/i);
    const [first] = walk({ view: run.view(), events: [] }, run.find('/') + 1);
    expect(first).toMatch(/step (north|south)/);
  });

  test('the step that would take the last of it asks first, except on Master', () => {
    const question = (skill, quiet) => {
      const run = hall({ '@': [2, 5], '/': [3, 5], ...FAR_OFF }, { skill, quiet });
      run.play('e');
      return run.view().question;
    };
    expect([question('adventurer', 3), question('adventurer', 4), question('master', 3)]).toEqual([
      expect.stringContaining('last of the quiet'),
      null,
      null,
    ]);
  });

  test.each(['rookie', 'adventurer', 'master'])('a chest that would take the last of it asks first on %s', (skill) => {
    const run = hall({ '@': [2, 5], $: [3, 5], ...FAR_OFF }, { skill, quiet: 1 });
    run.play('e');
    expect(run.view().question).toContain('last of the quiet');
  });

  test('a notice tells of a board under a neighbour, and attacking there creaks', () => {
    const run = hall({ '@': [2, 5], '/': [3, 5], A: [9, 9], ...FAR_OFF }, { quiet: 5, strength: 1 });
    run.monster('A').at = run.find('/');
    expect(run.play('.') && run.notices()).toContain('The Ape is on a loose board.');
    expect(run.play('e') && meter(run)).toBe('2 left');
  });

  test('with every monster beaten it no longer matters', () => {
    const run = hall({ '@': [2, 5], A: [3, 5], '/': [4, 5] }, { quiet: 3, strength: 1 });
    expect(run.play('ee')).toContain('alone');
    expect([meter(run), run.state.uproar]).toEqual(['safe', 0]);
  });
});

describe('the way out', () => {
  // The Spider is walled in. The quiet way from the key is 6 steps, and the way over the boards 4.
  function lifted(quiet: number) {
    const run = staged(['##########', '#.....##S#', '>.//k@####', '##########'].join('\n'), { quiet });
    run.play('w');
    return run;
  }

  test('lifting the key shows the whole room, and pays for the shortest quiet way', () => {
    const run = lifted(4);
    expect(run.view().ground.join('')).not.toContain(' ');
    expect([meter(run), run.notices()]).toEqual(['9 left', expect.stringContaining('3 turns to spare')]);
    run.play('nww');
    expect(run.notices()).toContain('3 turns to spare');
  });

  test('a wait wastes 1 and a wrong step 2, and none to spare is enough', () => {
    const run = lifted(4);
    expect(run.play('.') && run.notices()).toContain('2 turns to spare');
    expect(run.play('e') && run.notices()).toContain('0 turns to spare');
    expect(run.play('wnwwwsw')).toContain('escaped');
  });

  test('going stops at the turning', () => {
    const run = hall({ '@': [9, 9], k: [9, 8], '>': [0, 5], ...FAR_OFF }, { quiet: 4 });
    run.play('n', 'go north');
    expect(run.state.player.at).toBe(run.find('>') + 9);
  });

  test('one turn too many bolts the exit for 20, and then the quiet returns', () => {
    const run = lifted(1);
    expect(run.play('.') && run.notices()).toContain('1 too few');
    expect(run.play('nwwws')).toContain('uproar');
    expect(run.send('step west').refused).toContain('bolted');
    expect(run.play('.'.repeat(19))).not.toContain('settled');
    expect(run.notices()).toContain('bolted for 1 turn.');
    expect(run.play('.')).toContain('settled');
    expect([run.monster('S').hunt, meter(run)]).toEqual([0, '1 left']);
    expect(run.play('w')).toContain('escaped');
    expect(run.state.way).toBe('scramble');
  });
});

test('in an uproar all but the snared hunt, none strikes before it is marked, and none brawls', () => {
  const things = { '@': [2, 5], '/': [3, 5], A: [4, 5], S: [6, 5], R: [17, 1] };
  const run = hall(things, { skill: 'master', quiet: 3, strength: 1 });
  run.monster('R').ailment = 'snared';
  expect(run.play('e')).not.toContain('struck');
  expect([...'ASR'].map((initial) => run.monster(initial).hunt)).toEqual([20, 20, 0]);
  const events = run.play('......');
  expect([events.includes('struck'), events.includes('brawl')]).toEqual([true, false]);
});

test('in an uproar a monster comes 2 squares on every move', () => {
  const run = hall({ '@': [2, 5], '/': [3, 5], S: [17, 5] }, { skill: 'master', quiet: 3 });
  run.play('e');
  expect([...'...'].map((move) => run.play(move) && run.where('S')[0])).toEqual([15, 13, 11]);
});
