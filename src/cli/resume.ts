import { ActiveRun } from '../storage/runs/active-run';
import { isFullScreen, PLAY_MODES } from './choices';
import { atMostOne, command } from './command';
import { chosenRun } from './runs';

export default command({
  argument: { name: 'RUN', help: 'A run file, or an id from "scores" (default: the latest unfinished)' },
  flags: PLAY_MODES,
  async run(given, argument): Promise<void> {
    atMostOne(given, 'plain', 'json');
    const active = ActiveRun.resume(chosenRun(argument, 'unfinished run'));
    if (isFullScreen(given)) return (await import('../ui/terminal')).resumeOnScreen(active);
    const { resumeByLines } = await import('../ui/plain/session');
    await resumeByLines(active, given.json ? 'json' : 'prose');
  },
});
