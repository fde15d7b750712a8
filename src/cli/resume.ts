import { KeptRun } from '../storage/runs/kept-run';
import { isFullScreen, PLAY_MODES } from './choices';
import { atMostOne, command } from './command';
import { chosenRun } from './runs';

export default command({
  argument: { name: 'RUN', help: 'A run file, or an id from "scores" (default: the latest unfinished)' },
  flags: PLAY_MODES,
  async run(given, argument): Promise<void> {
    atMostOne(given, 'plain', 'json');
    const kept = KeptRun.resume(chosenRun(argument, 'unfinished run'));
    if (isFullScreen(given)) return (await import('../ui/terminal')).resumeOnScreen(kept);
    const { resumeByLines } = await import('../ui/plain/session');
    await resumeByLines(kept, given.json ? 'json' : 'prose');
  },
});
