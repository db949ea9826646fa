// Robots, episodes, cells and notes in words, as paragraphs for tooltips and the robot's panel.

const HEADINGS = {
    'N': 'is heading north',
    'E': 'is heading east',
    'S': 'is heading south',
    'W': 'is heading west',
    '.': 'did not move'
};

function robotSentence(match, robot, predicate) {
    const name = html('bdi', {}, match.seatOf(robot).name);
    return html('p', {}, html('b', {}, match.robotName(robot)), ' (', name, `) ${predicate}`);
}

function describeEpisode(match, episode) {
    const target = episode.target === NO_ROBOT ? '' : ` ${match.robotName(episode.target)}`;
    const details = [`Rounds ${episode.first}–${episode.last}`];
    if (episode.paintedOver > 0) {
        details.push(`cells painted over: ${episode.paintedOver}`);
    }
    if (episode.pointsTaken > 0) {
        details.push(`points taken: ${episode.pointsTaken}`);
    }
    return [
        robotSentence(match, episode.robot, EPISODE_VERBS[episode.kind] + target),
        html('p', {class: 'detail'}, details.join(' · ')),
    ];
}

function describeRobot({match, replay, round}, robot) {
    const episode = match.episodeAt(robot, round);
    const heading = round === 0 ? 'starts here' : HEADINGS[replay.step(robot, round)];
    return episode ? describeEpisode(match, episode) : [robotSentence(match, robot, heading)];
}

function describeCell({match, replay}, {x, y}) {
    const [column, row] = [x, y].map(value => clamp(Math.round(value), 0, match.size - 1));
    const letter = String.fromCharCode(replay.cells[row * match.size + column]);
    const owner = letter.toLowerCase();
    const state =
        letter === '.' ? 'blank' : `${letter === owner ? 'painted' : 'filled'} by ${owner}`;
    return html('p', {class: 'detail'}, `Cell ${column},${row}: ${state}`);
}

/** The seat's latest note. `shorten` may cut its text, and must then mark the cut. */
function describeNote(seat, round, shorten = text => text) {
    const note = latest(seat.notes, round);
    if (!note) {
        return [];
    }
    const isLastKept = seat.hasDroppedNotes && note === seat.notes.at(-1);
    const remark = isLastKept ? ' (it wrote more than is kept)' : '';
    return [
        html('p', {class: 'detail'}, `Note from seat ${seat.letter} in round ${note[0]}${remark}:`),
        html('p', {class: 'note', dir: 'auto'}, shorten(note[1])),
    ];
}
