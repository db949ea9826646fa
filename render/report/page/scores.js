// Score against round: a step line a seat, labelled at its end, with rings where the lead changed.

const LABEL_SPACING = 15;
const DIGIT_WIDTH = 8.5;

class ScoreChart extends Chart {
    constructor(player) {
        super(player, byId('scores'));
        this.plotHeight = Math.max(190, this.match.seats.length * LABEL_SPACING);
        this.highest = Math.max(1, ...this.match.seats.map(seat => this.finalScore(seat)));
    }

    finalScore(seat) {
        return this.match.score(seat, this.match.rounds);
    }

    y(score) {
        return this.bottom - this.plotHeight * score / this.highest;
    }

    drawPlot() {
        const {left, right} = this.axis;
        for (const score of tickValues(this.highest, 7)) {
            this.addGridLine(this.y(score), score);
        }
        for (const seat of this.match.seats) {
            const steps =
                seat.scores.map(([round, score]) => `H${this.axis.x(round)}V${this.y(score)}`);
            this.element.append(svg('path', {
                class: 'series',
                d: `M${left} ${this.bottom}${steps.join('')}H${right}`,
                stroke: seatColor(seat),
                'stroke-dasharray': seat.dashes.map(length => 2 * length).join(' ') || 'none',
            }));
        }
        for (const {round, seat, score} of this.match.leads) {
            const stroke = seatColor(this.match.seats[seat]);
            const [cx, cy] = [this.axis.x(round), this.y(score)];
            this.element.append(svg('circle', {class: 'lead', cx, cy, r: 3.5, stroke}));
        }
        this.drawLabels();
    }

    /** Each label is as near its line's end as the one above and the room below allow. */
    drawLabels() {
        const seats = [...this.match.seats].sort((a, b) => this.finalScore(b) - this.finalScore(a));
        const indent = 4 + DIGIT_WIDTH * String(this.highest).length;
        let above = -Infinity;
        seats.forEach((seat, place) => {
            const lowest = this.bottom - (seats.length - 1 - place) * LABEL_SPACING;
            above =
                Math.min(lowest, Math.max(this.y(this.finalScore(seat)), above + LABEL_SPACING));
            // The marker stands between score and name, since a name may end in a number.
            const at = {x: this.axis.right + indent + 4, y: above, 'text-anchor': 'end'};
            this.element.append(svg('text', {...at, class: 'label score'}, this.finalScore(seat)));
            this.addSeatLabel(seat, above, indent);
        });
    }

    describe({round}) {
        const line = seat => html(
            'p', {}, `${seat.letter} `, html('bdi', {}, seat.name), ': ',
            html('b', {}, this.match.score(seat, round)));
        return [html('p', {class: 'detail'}, `Round ${round}`), ...this.match.seats.map(line)];
    }
}
