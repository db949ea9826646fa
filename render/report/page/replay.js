// The board at any round. It knows no rules: it applies and undoes the changes that the engine
// recorded.

const BLANK = '.'.charCodeAt(0);
const STEPS = {
    'N': [0, -1],
    'E': [1, 0],
    'S': [0, 1],
    'W': [-1, 0],
    '.': [0, 0]
};

class Replay {
    constructor(data) {
        this.round = -1;
        /** Row by row, the codes of the letters that `rect replay show` prints. */
        this.cells = new Uint8Array(data.size * data.size).fill(BLANK);
        this.robots = data.starts.map(([x, y]) => ({x, y}));
        this.steps = data.steps;
        this.expandRuns(data.changes, data.rounds);
        this.seek(0);
    }

    expandRuns({runCounts, places, lengths, letters}, rounds) {
        const total = lengths.reduce((sum, length) => sum + length, 0);
        this.places = new Uint32Array(total);
        this.otherValues = new Uint8Array(total);
        this.firstChanges = new Uint32Array(rounds + 2);
        for (let round = 0, run = 0, change = 0; round <= rounds; round++) {
            for (const end = run + runCounts[round]; run < end; run++) {
                for (let i = 0; i < lengths[run]; i++, change++) {
                    this.places[change] = places[run] + i;
                    this.otherValues[change] = letters.charCodeAt(run);
                }
            }
            this.firstChanges[round + 1] = change;
        }
    }

    /** Swaps the cell with the change's other value, so that doing it again undoes it. */
    toggle(change) {
        const place = this.places[change];
        const held = this.cells[place];
        this.cells[place] = this.otherValues[change];
        this.otherValues[change] = held;
    }

    /** The letter of the step that the robot took in a round. */
    step(robot, round) {
        return round > 0 ? this.steps[(round - 1) * this.robots.length + robot] : '.';
    }

    moveRobots(round, direction) {
        this.robots.forEach((position, robot) => {
            const [east, south] = STEPS[this.step(robot, round)];
            position.x += east * direction;
            position.y += south * direction;
        });
    }

    seek(round) {
        const from = this.firstChanges[this.round + 1];
        const to = this.firstChanges[round + 1];
        for (let change = from; change < to; change++) {
            this.toggle(change);
        }
        for (let change = from - 1; change >= to; change--) {
            this.toggle(change);
        }
        while (this.round < round) {
            this.moveRobots(++this.round, 1);
        }
        while (this.round > round) {
            this.moveRobots(this.round--, -1);
        }
    }
}
