import { FileFault, UsageFault } from '../engine/faults';
import { firstDifference, hasTodaysRules, whyNoRerun } from '../engine/run/rerun';
import { counted } from '../engine/words';
import { gameOf } from '../games/catalogue';
import { lineWriter } from '../storage/runs/folder';
import { EDITED, inspectRunFile, loadRecording, recordingOf } from '../storage/runs/run-file';
import { print } from '../ui/plain/output';
import { story } from '../ui/plain/story';
import { isFullScreen } from './choices';
import { atMostOne, command } from './command';
import { chosenRun, LATEST_RUN } from './runs';

async function verify(path: string): Promise<void> {
  const file = inspectRunFile(path);
  const recording = recordingOf(file);
  const game = gameOf(recording.setup.game);
  const obstacle = whyNoRerun(game, recording);
  const difference = obstacle ? null : firstDifference(game, recording, file.state);
  if (difference) throw new FileFault(path, difference);
  if (file.isEdited) throw new FileFault(path, EDITED);
  if (!obstacle) return print([`Verified: ${counted(recording.length, 'move')}, each as recorded.`]);
  if (hasTodaysRules(game, recording)) throw new FileFault(path, obstacle);
  return print([obstacle, 'That is not a mismatch: the run cannot be checked, but it can still be watched.']);
}

export default command({
  argument: LATEST_RUN,
  flags: {
    at: { value: 'N', help: 'Start at move N' },
    plain: { help: 'Print the story' },
    cast: { value: 'FILE', help: 'Write an asciicast (v2) to this new file' },
    verify: { help: 'Play the commands again, and name the first move that differs' },
  },
  async run(given, argument): Promise<void> {
    atMostOne(given, 'verify', 'cast');
    atMostOne(given, 'verify', 'at');
    atMostOne(given, 'plain', 'cast');
    if (!/^\d+$/.test(given.at ?? '0')) throw new UsageFault(`--at must be the number of a move, not "${given.at}"`);
    const path = chosenRun(argument, 'run');
    if (given.verify) return verify(path);

    const [recording, at] = [loadRecording(path), Number(given.at ?? 0)];
    if (at > recording.length)
      throw new UsageFault(`--at ${given.at} is past the end: this run has ${counted(recording.length, 'move')}`);
    if (given.cast) return (await import('../ui/terminal/replay/cast')).cast(recording, at, lineWriter(given.cast));
    if (isFullScreen(given)) {
      return (await import('../ui/terminal')).watchOnScreen(recording, path, given.at === undefined ? undefined : at);
    }
    for (const lines of story(recording, at)) await print(lines);
  },
});
