import { FileFault } from '../engine/faults';
import { Review } from '../engine/run/review';
import { gameOf } from '../games/catalogue';
import { loadRecording } from '../storage/runs/run-file';
import { markHelped, wouldLoseRank } from '../storage/runs/stored-run';
import { print, warn } from '../ui/plain/output';
import { fightFields, reviewLines } from '../ui/plain/review';
import { obstacleText } from '../ui/review-words';
import { isFullScreen } from './choices';
import { atMostOne, command } from './command';
import { chosenRun, LATEST_RUN } from './runs';

const UNFINISHED = 'this run is unfinished, and a review counts as help; add --yes to review it and give up its rank';

export default command({
  argument: LATEST_RUN,
  flags: {
    plain: { help: 'Print a line for each fight' },
    json: { help: 'A JSON object for each fight' },
    yes: { help: 'Review an unfinished run without being asked, so that it no longer ranks' },
  },
  async run(given, argument): Promise<void> {
    atMostOne(given, 'plain', 'json');
    const path = chosenRun(argument, 'run');
    const recording = loadRecording(path);
    const review = new Review(gameOf(recording.setup.game), recording);
    if (review.isHelp) {
      if (given.yes || !wouldLoseRank(path)) markHelped(path);
      else if (!isFullScreen(given)) throw new FileFault(path, UNFINISHED);
    }
    if (isFullScreen(given)) return (await import('../ui/terminal')).reviewOnScreen(recording, path);
    for (const _ of review.search());
    if (!given.json) return print(reviewLines(review));
    if (review.obstacle) warn(obstacleText(review.obstacle));
    return print(review.fights.map((fight) => JSON.stringify(fightFields(fight))));
  },
});
