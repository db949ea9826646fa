// What the charts share: the axis of rounds, a cursor, and the pointer.

const CHART_MARGINS = {
    left: 52,
    top: 8,
    bottom: 38
};
/** A quiet ending gets this share of the width, if it would otherwise take twice as much. */
const IDLE_TAIL_SHARE = 0.15;
const ROOM_AFTER_ACTION = 0.06;
const MIN_PLAIN_ROUNDS = 10;
const PIXELS_PER_TICK = 60;
const MIN_CHART_WIDTH = 220;
/** On paper a chart is laid out this wide, whatever the window's width, and then scaled. */
const PRINTED_CHART_WIDTH = 680;
/** A clicked chart stays under the pointer unless more than this share of the board is hidden. */
const MAX_HIDDEN_BOARD = 1 / 3;

class RoundAxis {
    constructor(match, left, right) {
        const plainRounds =
            Math.max(MIN_PLAIN_ROUNDS, Math.ceil(match.actionEnd * (1 + ROOM_AFTER_ACTION)));
        this.left = left;
        this.right = right;
        this.last = Math.max(1, match.rounds);
        this.isBroken = plainRounds < this.last * (1 - 2 * IDLE_TAIL_SHARE);
        this.breakRound = this.isBroken ? plainRounds : this.last;
        this.breakX = this.isBroken ? right - (right - left) * IDLE_TAIL_SHARE : right;
    }

    x(round) {
        if (round <= this.breakRound) {
            return this.left + (this.breakX - this.left) * round / this.breakRound;
        }
        const share = (round - this.breakRound) / (this.last - this.breakRound);
        return this.breakX + (this.right - this.breakX) * share;
    }

    round(x) {
        const round = x <= this.breakX || !this.isBroken ?
            this.breakRound * (x - this.left) / (this.breakX - this.left) :
            this.breakRound +
                (this.last - this.breakRound) * (x - this.breakX) / (this.right - this.breakX);
        return Math.round(round);
    }

    draw(top, bottom) {
        const ticks = tickValues(this.breakRound, (this.breakX - this.left) / PIXELS_PER_TICK);
        const group = svg('g', {'text-anchor': 'middle'});
        if (this.isBroken) {
            if (this.right - this.x(ticks.at(-1)) < PIXELS_PER_TICK * 0.7) {
                ticks.pop();
            }
            ticks.push(this.last);
            group.append(
                svg('path', {class: 'break', d: `M${this.breakX} ${top}V${bottom + 4}`}),
                svg('text', {x: (this.breakX + this.right) / 2, y: bottom + 29}, 'compressed'));
        }
        for (const round of ticks) {
            const x = this.x(round);
            group.append(
                svg('path', {class: 'grid', d: `M${x} ${top}V${bottom + 4}`}),
                svg('text', {x, y: bottom + 14}, round));
        }
        group.append(svg('text', {x: (this.left + this.breakX) / 2, y: bottom + 29}, 'round'));
        return group;
    }
}

/** A subclass gives plotHeight, drawPlot() and describe(spot), and may replace choose(spot). */
class Chart {
    constructor(player, element) {
        this.player = player;
        this.match = player.match;
        this.element = element;
        this.width = 0;
        this.isPrinting = false;
        this.cursor = svg('path', {class: 'cursor'});
        new ResizeObserver(() => this.fit()).observe(element.parentElement);
        for (const type of ['beforeprint', 'afterprint']) {
            addEventListener(type, () => {
                this.isPrinting = type === 'beforeprint';
                this.fit();
            });
        }
        player.addEventListener('change', () => this.moveCursor());
        connectTooltip(element, player, pointer => this.describe(this.locate(pointer)));
        connectGestures(element, {
            click: pointer => {
                this.choose(this.locate(pointer));
                revealViewer(MAX_HIDDEN_BOARD);
            },
            drag: (pointer, previous, isFirst) => {
                const {round} = this.locate(pointer);
                if (isFirst) {
                    player.visit(round);
                } else {
                    player.jump(round);
                }
            },
        });
    }

    get bottom() {
        return CHART_MARGINS.top + this.plotHeight;
    }

    /** The room on the right, for the lines' labels. */
    get labelWidth() {
        return clamp(this.width * 0.27, 122, 180);
    }

    fit() {
        const room = Math.max(MIN_CHART_WIDTH, this.element.parentElement.clientWidth);
        const width = this.isPrinting ? PRINTED_CHART_WIDTH : room;
        if (width === this.width) {
            return;
        }
        this.width = width;
        this.axis = new RoundAxis(this.match, CHART_MARGINS.left, width - this.labelWidth);
        this.element.setAttribute('viewBox', `0 0 ${width} ${this.bottom + CHART_MARGINS.bottom}`);
        this.element.replaceChildren(this.axis.draw(CHART_MARGINS.top, this.bottom));
        this.drawPlot();
        this.element.append(this.cursor);
        this.moveCursor();
    }

    moveCursor() {
        if (this.axis) {
            this.cursor.setAttribute(
                'd', `M${this.axis.x(this.player.round)} 2V${this.bottom + 4}`);
        }
    }

    /** The seat's marker and name on the right, shortened to fit. */
    addSeatLabel(seat, y, indent = 0) {
        const x = this.axis.right + indent + 24;
        const label = svg('text', {class: 'label', x, y});
        this.element.append(marker(seat, x - 9, y, 4.5), label);
        const letters = [...seat.name];
        for (let length = letters.length; length >= 0; length--) {
            const name = letters.slice(0, length).join('') + (length < letters.length ? '…' : '');
            // The isolates keep a right-to-left name from changing places with the letter.
            label.textContent = `${seat.letter}\u2002\u2068${name}\u2069`;
            if (x + label.getComputedTextLength() <= this.width) {
                break;
            }
        }
    }

    addGridLine(y, label) {
        const {left, right} = this.axis;
        this.element.append(
            svg('path', {class: 'grid', d: `M${left} ${y}H${right}`}),
            svg('text', {x: left - 6, y, 'text-anchor': 'end'}, label));
    }

    roundAt(x) {
        return clamp(this.axis.round(x), 0, this.match.rounds);
    }

    locate(pointer) {
        const box = this.element.getBoundingClientRect();
        const x = pointer.clientX - box.left;
        return {round: this.roundAt(x), x, y: pointer.clientY - box.top};
    }

    choose({round}) {
        this.player.visit(round);
    }
}

/** Scrolls to the board if more than this share of it is above or below the window. */
function revealViewer(slack = 0) {
    const box = byId('board').getBoundingClientRect();
    if (Math.max(-box.top, box.bottom - innerHeight) > slack * box.height) {
        byId('viewer').scrollIntoView();
    }
}
