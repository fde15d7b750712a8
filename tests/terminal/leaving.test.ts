import { describe, expect, test, vi } from 'vitest';
import { BIN, DOWN, ENTER, freshHome, Pty } from '../support/pty';
import { caverns, commandsIn, Game, ROOM, STILL, solutionTo } from './support';

const SCREENS = { play: ['', 'Mira?'], help: ['h', 'KEYS'], map: ['m', 'Any key'], look: ['k', 'look about'] };

const QUICK = ['play', '--quick', '--map', 'temple'];
const OTHER_SCREENS = {
  'the title screen': [[], '', 'Daily run'],
  'how to play': [['play', '--name', 'Mira'], '', 'Any key'],
  'the shop': [['play', '--name', 'Mira'], ' ', 'The village shop'],
  'a list': [QUICK, 'd', 'Enter choose'],
  'a question': [QUICK, 'n', 'Walk out'],
  'the end screen': [QUICK, 'n', 'Walk out', `y${ENTER}${ENTER}`, 'Tell a friend'],
  'the viewer': [['replay'], '', 'take over'],
  'the hero generator': [['hero'], `${ENTER}${ENTER}${ENTER}${DOWN}${DOWN}${DOWN}${ENTER}`, 'Strength'],
};

const WAYS_OUT: Record<string, (pty: Pty) => void> = {
  'Ctrl-C': (pty) => pty.send('\x03'),
  SIGTERM: (pty) => pty.process.kill('SIGTERM'),
  SIGHUP: (pty) => pty.process.kill('SIGHUP'),
  'a closed terminal': (pty) => (pty.process as unknown as { destroy(): void }).destroy(),
  Q: (pty) => pty.send('q'),
};

function expectRestored({ terminal, output }: Pty) {
  expect(terminal.buffer.active.type).toBe('normal');
  expect(terminal.modes).toMatchObject({ mouseTrackingMode: 'none', bracketedPasteMode: false });
  expect(output.lastIndexOf('[?25h')).toBeGreaterThan(output.lastIndexOf('[?25l'));
}

async function command(shell: Pty, line: string, wanted: string | RegExp) {
  shell.paste(line, false);
  await shell.until(wanted);
}

const isGone = (pid: number) => vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 30_000);

describe.each(Object.entries(WAYS_OUT))('after %s', (way, leave) => {
  test.each(Object.entries(SCREENS))('on the %s screen, the run resumes at its last move', async (_, [key, sign]) => {
    const game = await Game.start(ROOM);
    const commands = solutionTo(ROOM).slice(0, 3);
    await game.play(commands);
    await game.pty.press(key, sign);
    leave(game.pty);
    await isGone(game.pty.process.pid);
    await game.pty.exited;

    if (way !== 'a closed terminal') expectRestored(game.pty);
    expect(commandsIn(game.file)).toEqual(commands);
    if (key === '') expect(caverns(game.pty.home, ['resume', '--json']).status).toBe(0);
  });

  const others = Object.entries(OTHER_SCREENS).filter(([name]) => way !== 'Q' || name !== 'the hero generator');
  test.each(others)('%s is gone, and any run is whole', async (_, [args, ...steps]) => {
    const home = freshHome(STILL);
    if (args[0] === 'replay') caverns(home, ['play', '--quick', '--json'], 'wait');
    const pty = new Pty(args, { home });
    await pty.until(/\w/);
    for (let i = 0; i < steps.length; i += 2) await pty.press(steps[i], steps[i + 1]);
    leave(pty);
    await isGone(pty.process.pid);
    await pty.exited;
    if (way !== 'a closed terminal') expectRestored(pty);
    if (/play/.test(args[0])) expect(caverns(home, ['replay', '--verify']).stdout).toContain('Verified');
  });
});

test('a crash saves the run and gives the terminal back', async () => {
  const home = freshHome(STILL);
  const crash = "--import=data:text/javascript,process.on('SIGUSR2',()=>{throw(Error('boom'))})";
  const game = await Game.start(ROOM, { home, env: { NODE_OPTIONS: crash } });
  await game.play(['wait']);
  game.pty.process.kill('SIGUSR2');
  expect((await game.pty.exited).exitCode).toBe(1);
  expectRestored(game.pty);
  expect(commandsIn(game.file)).toEqual(['wait']);
});

test('Ctrl-Z gives the shell its terminal, even through a wrapper, and fg brings the game back', async () => {
  const pty = new Pty(['--norc', '-i'], { program: 'bash', env: { PS1: 'ready$ ' } });
  await pty.until('ready$');
  await command(pty, `sh -c '"${process.execPath}" "${BIN}" play room --quick --name Mira; true'\r`, 'Mira?');
  for (let time = 0; time < 2; time++) {
    await pty.press(
      '\x1a',
      () =>
        pty.terminal.buffer.active.type === 'normal' && /ready\$\s*$/.test(pty.text) && pty.text.includes('Stopped'),
    );
    await command(pty, 'clear; fg\r', 'Mira?');
    await pty.press('zy'[time], `${'ZY'[time]} does nothing`);
  }
  await pty.press('q', /Saved[\s\S]*ready\$/);
  await command(pty, 'stty -a | grep -o " icanon"; echo $((6 * 7))\r', / icanon\s+42/);
});

test('a move just before Ctrl-Z is saved, and killing the stopped job ends it', async () => {
  const pty = new Pty(['--norc', '-i'], { program: 'bash', env: { PS1: 'ready$ ' } });
  const file = `${pty.home}/stopped.run`;
  await pty.until('ready$');
  await command(pty, `"${process.execPath}" "${BIN}" play room --quick --name Mira --record ${file}\r`, 'Mira?');
  await pty.press('.z', 'Z does nothing');
  await pty.press('\x1a', /Stopped[\s\S]*ready\$/);
  expect(commandsIn(file)).toEqual(['wait']);
  await command(pty, 'clear; echo job $(jobs -p); kill %1\r', /job \d+/);
  await isGone(Number(/job (\d+)/.exec(pty.text)[1]));
});
