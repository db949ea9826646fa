// Pointing at the board, picking a robot, and the panel that follows the picked one.

const POINTER_REACH = 10;  // CSS pixels, as is the next
const FINGER_REACH = 20;
const MAX_TOOLTIP_ROBOTS = 4;
const MAX_TOOLTIP_NOTE_LINES = 4;
const MAX_TOOLTIP_NOTE_LETTERS = 200;
/** Scrolling this many pixels with Ctrl held, as a pinch on a touchpad does, doubles the zoom. */
const WHEEL_PIXELS_PER_DOUBLING = 150;

function shortenNote(text) {
    const lines = text.split('\n', MAX_TOOLTIP_NOTE_LINES).join('\n');
    const start = [...lines].slice(0, MAX_TOOLTIP_NOTE_LETTERS).join('');
    return start.length < text.trimEnd().length ? `${start}… (click the robot for the rest)` : text;
}

class BoardPointer {
    constructor(player, zoom) {
        this.player = player;
        this.zoom = zoom;
        this.canvas = byId('board');
        connectTooltip(this.canvas, player, pointer => this.describe(pointer));
        connectGestures(this.canvas, {
            click: pointer => this.pick(pointer),
            drag: (pointer, previous) => zoom.pan(
                (previous.clientX - pointer.clientX) * this.cellsPerPixel,
                (previous.clientY - pointer.clientY) * this.cellsPerPixel),
        });
        this.canvas.addEventListener('wheel', event => {
            if (event.ctrlKey) {
                event.preventDefault();
                zoom.scale(2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING), this.locate(event));
            }
        }, {passive: false});
    }

    get cellsPerPixel() {
        return this.zoom.span / this.canvas.getBoundingClientRect().width;
    }

    /** In cells, where whole numbers are centres. */
    locate(pointer) {
        const box = this.canvas.getBoundingClientRect();
        return {
            x: this.zoom.left + (pointer.clientX - box.left) * this.cellsPerPixel - 0.5,
            y: this.zoom.top + (pointer.clientY - box.top) * this.cellsPerPixel - 0.5
        };
    }

    /** The robots on the cell nearest to the pointer that has any, if it is within reach. */
    robotsNear(pointer) {
        const {x, y} = this.locate(pointer);
        const reach = pointer.pointerType === 'touch' ? FINGER_REACH : POINTER_REACH;
        const distances = this.player.replay.robots.map(at => Math.hypot(at.x - x, at.y - y));
        const nearest = Math.min(...distances, Math.max(0.5, reach * this.cellsPerPixel));
        return this.player.match.robots.filter(robot => distances[robot] === nearest);
    }

    /** Each click on a shared cell picks its next robot. Any click clears a statement's mark. */
    pick(pointer) {
        const robots = this.robotsNear(pointer);
        const next = (robots.indexOf(this.player.picked) + 1) % robots.length;
        this.player.mark = NO_MARK;
        this.player.pick(robots[next] ?? NO_ROBOT);
    }

    describe(pointer) {
        const {match, replay, round} = this.player;
        const robots = this.robotsNear(pointer);
        const listed = robots.slice(0, MAX_TOOLTIP_ROBOTS);
        const seats = new Set(listed.map(robot => match.seatOf(robot)));
        const crowd = `${robots.length} robots are here. Each click picks the next.`;
        return [
            ...listed.flatMap(robot => describeRobot(this.player, robot)),
            ...robots.length > 1 ? [html('p', {class: 'detail'}, crowd)] : [],
            describeCell(this.player, replay.robots[robots[0]] ?? this.locate(pointer)),
            ...[...seats].flatMap(seat => describeNote(seat, round, shortenNote)),
        ];
    }
}

function connectRobotPanel(player) {
    const match = player.match;
    const [list, activity, note] = ['robot', 'robot-activity', 'robot-note'].map(byId);
    for (const seat of match.seats) {
        const options = match.robots.filter(robot => match.seatOf(robot) === seat)
                            .map(value => html('option', {value}, match.robotName(value)));
        list.append(html('optgroup', {label: seat.name}, ...options));
    }
    list.addEventListener('change', () => player.pick(Number(list.value)));

    const invitation = [...activity.children];
    player.addEventListener('change', () => {
        const robot = player.picked;
        if (Number(list.value) !== robot) {
            list.value = robot;
        }
        if (robot === NO_ROBOT) {
            activity.replaceChildren(...invitation);
            note.replaceChildren();
            return;
        }
        activity.replaceChildren(
            ...describeRobot(player, robot), describeCell(player, player.replay.robots[robot]));
        note.replaceChildren(...describeNote(match.seatOf(robot), player.round));
    });
}
