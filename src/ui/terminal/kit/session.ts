import { constants } from 'node:os';
import { closeActiveRuns, saveActiveRuns } from '../../../storage/runs/active-run';
import { loadSettings } from '../../../storage/settings';
import { Terminal } from './terminal';

/** Milliseconds for signals that came during a stop to be heard. */
const SIGNALS_WAIT = 50;

// An ordinary exit resets the terminal's modes. That aborts Node if the terminal is gone, and stops it in the background.
function dieBy(signal: NodeJS.Signals): void {
  closeActiveRuns();
  process.removeAllListeners(signal).kill(process.pid, signal);
}

const hangUp = (): void => dieBy('SIGHUP');

/** Takes over the terminal for some work, and gives it back however the work ends. */
export async function withTerminal<T>(work: (terminal: Terminal) => Promise<T>): Promise<T> {
  const terminal = new Terminal(loadSettings());
  const leave = (): void => {
    closeActiveRuns();
    terminal.close();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGQUIT'] as const) {
    process.on(signal, () => {
      if (!terminal.isOpen) return dieBy(signal);
      leave();
      process.exit(128 + constants.signals[signal]);
    });
  }
  process.on('SIGHUP', () => {
    leave();
    hangUp();
  });
  terminal.input.on('end', hangUp).on('error', hangUp);
  process.stdout.on('error', hangUp);
  process.on('uncaughtExceptionMonitor', leave);

  const suspend = (): void => {
    saveActiveRuns();
    terminal.close();
    // The whole group stops, or a shell that ran us through npx would never get its prompt back.
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    // A shell that kills a stopped job also wakes it. Taking the terminal first would stop it again, for good.
    setTimeout(() => {
      terminal.open();
      terminal.redraw();
    }, SIGNALS_WAIT);
  };
  if (process.platform !== 'win32') process.on('SIGTSTP', suspend);

  terminal.open();
  try {
    return await work(terminal);
  } finally {
    process.off('SIGTSTP', suspend);
    terminal.close();
    terminal.display.screen.destroy();
  }
}
