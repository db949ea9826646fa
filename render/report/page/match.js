// What the page knows of the match, apart from the board. data.h describes the data.

const NO_ROBOT = -1;

const EPISODE_VERBS = {
    'chase': 'chasing',
    'stop': 'standing still',
    'counter-stop': 'stopped because of',
    'standoff': 'in a standoff with',
    'prowl': 'prowling around',
};

async function readData() {
    const bytes = Uint8Array.from(atob(byId('data').textContent), letter => letter.charCodeAt(0));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    return new Response(inflated).json();
}

/** Of entries [round, value] in rising order, the last that is not after this round. */
function latest(entries, round) {
    return entries.findLast(entry => entry[0] <= round);
}

class Match {
    constructor(data) {
        this.size = data.size;
        this.rounds = data.rounds;
        this.seats = data.seats;
        this.leads = data.leads;
        this.actionEnd = data.actionEnd;
        this.teamSize = data.robots;
        this.robotCount = data.robots * data.seats.length;
        this.robots = Array.from({length: this.robotCount}, (_, robot) => robot);
        this.episodes = this.robots.map(() => []);
        for (const episode of data.episodes) {
            this.episodes[episode.robot].push(episode);
        }
        const fills = this.seats.flatMap(seat => seat.scores.map(([round]) => round));
        this.fillRounds = [...new Set(fills)].sort((a, b) => a - b);
    }

    seatOf(robot) {
        return this.seats[Math.floor(robot / this.teamSize)];
    }

    robotName(robot) {
        return this.seatOf(robot).letter + robot % this.teamSize;
    }

    score(seat, round) {
        return latest(seat.scores, round)?.[1] ?? 0;
    }

    /** A stop can lie under an episode of another kind, which says more. */
    episodeAt(robot, round) {
        const current = this.episodes[robot].filter(one => one.first <= round && round <= one.last);
        return current.find(one => one.kind !== 'stop') ?? current[0];
    }

    /** Tooltip lines. */
    describeRobot(robot, doing) {
        const name = html('bdi', {}, this.seatOf(robot).name);
        return html('p', {}, html('b', {}, this.robotName(robot)), ' (', name, `) ${doing}`);
    }

    describeEpisode(episode) {
        const target = episode.target === NO_ROBOT ? '' : ` ${this.robotName(episode.target)}`;
        const details = [`Rounds ${episode.first}–${episode.last}`];
        if (episode.paintedOver > 0) {
            details.push(`cells painted over: ${episode.paintedOver}`);
        }
        if (episode.pointsTaken > 0) {
            details.push(`points taken: ${episode.pointsTaken}`);
        }
        return [
            this.describeRobot(episode.robot, `is ${EPISODE_VERBS[episode.kind]}${target}`),
            html('p', {class: 'detail'}, details.join(' · ')),
        ];
    }
}
