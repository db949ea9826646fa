// What the score chart and the timeline share: the axis of rounds, a cursor, and the pointer.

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

/** A subclass gives plotHeight, drawPlot(), describe(spot) and choose(spot). */
class Chart {
    constructor(player, element) {
        this.player = player;
        this.match = player.match;
        this.element = element;
        this.width = 0;
        this.cursor = svg('path', {class: 'cursor'});
        new ResizeObserver(() => this.fit()).observe(element.parentElement);
        player.addEventListener('change', () => this.moveCursor());
        element.addEventListener('pointermove', event => this.point(event));
        element.addEventListener('pointerleave', hideTooltip);
        element.addEventListener('click', event => {
            this.choose(this.locate(event));
            revealViewer();
        });
    }

    get bottom() {
        return CHART_MARGINS.top + this.plotHeight;
    }

    /** The room on the right, for the lines' labels. */
    get labelWidth() {
        return clamp(this.width * 0.25, 116, 170);
    }

    fit() {
        const width = this.element.parentElement.clientWidth;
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

    /** The seat's marker and name on the right, shortened to fit before the ending. */
    addSeatLabel(seat, y, ending = '') {
        const x = this.axis.right + 24;
        const label = svg('text', {class: 'label', x, y});
        this.element.append(marker(seat, x - 9, y, 4.5), label);
        const letters = [...seat.name];
        for (let length = letters.length; length >= 0; length--) {
            const name = letters.slice(0, length).join('') + (length < letters.length ? '…' : '');
            // The isolates keep a right-to-left name from taking the ending with it.
            label.textContent = `${seat.letter}\u2002\u2068${name}\u2069${ending}`;
            if (x + label.getComputedTextLength() <= this.width) {
                break;
            }
        }
    }

    locate(pointer) {
        const box = this.element.getBoundingClientRect();
        const round = clamp(this.axis.round(pointer.clientX - box.left), 0, this.match.rounds);
        return {round, y: pointer.clientY - box.top};
    }

    point(pointer) {
        const spot = this.locate(pointer);
        if (pointer.buttons === 1) {
            this.player.jump(spot.round);
        }
        showTooltip(pointer, this.describe(spot));
    }
}

/** On a narrow screen the board may be far from what was clicked. */
function revealViewer() {
    const box = byId('board').getBoundingClientRect();
    if (box.top < -box.height / 3) {
        byId('viewer').scrollIntoView();
    }
}
