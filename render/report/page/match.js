// What the page knows of the match, apart from the board. data.h describes the data.

const NO_ROBOT = -1;

const EPISODE_VERBS = {
    'chase': 'is chasing',
    'stop': 'is standing still',
    'counter-stop': 'has stopped because of',
    'standoff': 'is in a standoff with',
    'prowl': 'is prowling around',
    'evade': 'is evading',
    'loop': 'is walking in a loop',
};

/** These kinds say how a robot moves and not why, and can lie under an episode of another kind. */
const MOVEMENT_KINDS = ['stop', 'loop'];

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
        this.kinds = data.kinds;
        this.marks = data.marks;
        this.chances = data.chances;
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

    /** Of the episodes that overlap these rounds, the one that says most. */
    episodeAt(robot, first, last = first) {
        const current = this.episodes[robot].filter(one => one.first <= last && first <= one.last);
        return current.find(one => !MOVEMENT_KINDS.includes(one.kind)) ?? current[0];
    }
}
