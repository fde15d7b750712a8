import { UsageFault } from '../engine/faults';
import { loadLessons } from '../storage/lessons';
import { isFullScreen, PLAY_MODES } from './choices';
import { command } from './command';

export default command({
  argument: { name: 'LESSON', help: 'The number of the lesson to start from (default: 1)' },
  flags: { plain: PLAY_MODES.plain },
  async run(given, argument = '1'): Promise<void> {
    const lessons = loadLessons();
    const first = lessons.findIndex((_, index) => argument === `${index + 1}`);
    if (first < 0) throw new UsageFault(`LESSON must be a number from 1 to ${lessons.length}, not "${argument}"`);
    if (!isFullScreen(given)) return (await import('../ui/plain/lessons')).learnByLines(lessons, first);
    const [{ onScreen }, { learn }] = [await import('../ui/terminal'), await import('../ui/terminal/lessons/lessons')];
    await onScreen((terminal) => learn(terminal, lessons, first));
  },
});
