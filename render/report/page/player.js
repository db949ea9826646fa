// Which round is on show, and the playing of one after another. Views listen for 'change'.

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
        this.selected = NO_ROBOT;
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
    jump(round, selected = this.selected) {
        cancelAnimationFrame(this.frameRequest);
        this.frameRequest = null;
        this.selected = selected;
        this.replay.seek(clamp(Math.round(round), 0, this.match.rounds));
        this.announce();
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
