import { constants } from 'node:os';
import { closeActiveRuns } from '../../../storage/runs/active-run';
import { loadSettings } from '../../../storage/settings';
import { Terminal } from './terminal';

// With the terminal gone, an ordinary exit aborts Node as it tries to reset the terminal's modes.
function hangUp(): void {
  closeActiveRuns();
  process.removeAllListeners('SIGHUP').kill(process.pid, 'SIGHUP');
}

/** Takes over the terminal for some work, and gives it back however the work ends. */
export async function withTerminal<T>(work: (terminal: Terminal) => Promise<T>): Promise<T> {
  const terminal = new Terminal(loadSettings());
  const leave = (): void => {
    closeActiveRuns();
    terminal.close();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGQUIT'] as const) {
    process.on(signal, () => {
      leave();
      process.exit(128 + constants.signals[signal]);
    });
  }
  process.on('SIGHUP', () => {
    leave();
    hangUp();
  });
  process.stdin.on('end', hangUp).on('error', hangUp);
  process.stdout.on('error', hangUp);
  process.on('uncaughtExceptionMonitor', leave);

  const suspend = (): void => {
    terminal.close();
    // The whole group stops, or a shell that ran us through npx would never get its prompt back.
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    terminal.open();
    terminal.redraw();
  };
  if (process.platform !== 'win32') process.on('SIGTSTP', suspend);

  terminal.open();
  try {
    return await work(terminal);
  } finally {
    process.off('SIGTSTP', suspend);
    terminal.close();
  }
}
