// What is on show, and the playing of one round after another. Views listen for 'change'.
// Before a leap that Back should undo, there is a 'leave'.

const NO_MARK = -1;
const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];  // rounds a second
const DEFAULT_SPEED = 10;
/** No more time than this counts at once, so that a hidden tab resumes where it was. */
const MAX_FRAME_SECONDS = 0.25;

class Player extends EventTarget {
    constructor(match, replay) {
        super();
        this.match = match;
        this.replay = replay;
        this.speed = DEFAULT_SPEED;
        this.picked = NO_ROBOT;
        this.mark = NO_MARK;
        this.frameRequest = null;
    }

    get round() {
        return this.replay.round;
    }

    get isPlaying() {
        return this.frameRequest !== null;
    }

    announce() {
        this.dispatchEvent(new Event('change'));
    }

    /** Pauses, and goes to the round or to the nearest that the match has. */
    jump(round, {picked = this.picked, mark = this.mark} = {}) {
        cancelAnimationFrame(this.frameRequest);
        this.frameRequest = null;
        this.picked = picked;
        this.mark = mark;
        this.replay.seek(clamp(Math.round(round), 0, this.match.rounds));
        this.announce();
    }

    /** A jump that the browser's Back button undoes. */
    visit(round, {picked = this.picked, mark = NO_MARK} = {}) {
        if (round !== this.round || picked !== this.picked || mark !== this.mark) {
            this.dispatchEvent(new Event('leave'));
        }
        this.jump(round, {picked, mark});
    }

    /** Leaves the round as it is, playing or not. */
    pick(robot) {
        this.picked = robot;
        this.announce();
    }

    /** Goes round the robots, with a turn for none between the last and the first. */
    pickNext(step) {
        const turns = this.match.robotCount + 1;
        this.pick((this.picked + 1 + step + turns) % turns - 1);
    }

    nextFill() {
        this.jump(this.match.fillRounds.find(round => round > this.round) ?? this.round);
    }

    previousFill() {
        this.jump(this.match.fillRounds.findLast(round => round < this.round) ?? this.round);
    }

    setSpeed(speed) {
        this.speed = speed;
        this.announce();
    }

    shiftSpeed(notches) {
        this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed);
    }

    toggle() {
        if (this.isPlaying) {
            this.jump(this.round);
            return;
        }
        if (this.round === this.match.rounds) {
            this.replay.seek(0);
        }
        this.playFrom(this.round, performance.now());
        this.announce();
    }

    /** `position` is the round, with the part of the next that time has passed for. */
    playFrom(position, then) {
        this.frameRequest = requestAnimationFrame(now => {
            const next = position + this.speed * clamp((now - then) / 1000, 0, MAX_FRAME_SECONDS);
            if (next >= this.match.rounds) {
                this.jump(this.match.rounds);
                return;
            }
            this.playFrom(next, now);
            if (Math.floor(next) !== this.round) {
                this.replay.seek(Math.floor(next));
                this.announce();
            }
        });
    }
}
