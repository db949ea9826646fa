// Score against round: a step line a seat, labelled at its end, with rings where the lead changed.

const LABEL_SPACING = 15;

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
            const y = this.y(score);
            this.element.append(
                svg('path', {class: 'grid', d: `M${left} ${y}H${right}`}),
                svg('text', {x: left - 6, y, 'text-anchor': 'end'}, score));
        }
        for (const seat of this.match.seats) {
            const steps =
                seat.scores.map(([round, score]) => `H${this.axis.x(round)}V${this.y(score)}`);
            this.element.append(svg('path', {
                class: 'series',
                d: `M${left} ${this.bottom}${steps.join('')}H${right}`,
                stroke: seat.color,
                'stroke-dasharray': seat.dashes.map(length => 2 * length).join(' ') || 'none',
            }));
        }
        for (const {round, seat, score} of this.match.leads) {
            const stroke = this.match.seats[seat].color;
            const [cx, cy] = [this.axis.x(round), this.y(score)];
            this.element.append(svg('circle', {class: 'lead', cx, cy, r: 3.5, stroke}));
        }
        this.drawLabels();
    }

    /** Each label is as near its line's end as the one above and the room below allow. */
    drawLabels() {
        const seats = [...this.match.seats].sort((a, b) => this.finalScore(b) - this.finalScore(a));
        let above = -Infinity;
        seats.forEach((seat, place) => {
            const lowest = this.bottom - (seats.length - 1 - place) * LABEL_SPACING;
            above =
                Math.min(lowest, Math.max(this.y(this.finalScore(seat)), above + LABEL_SPACING));
            this.addSeatLabel(seat, above, ` ${this.finalScore(seat)}`);
        });
    }

    describe({round}) {
        const line = seat => html(
            'p', {}, `${seat.letter} `, html('bdi', {}, seat.name), ' ',
            html('b', {}, this.match.score(seat, round)));
        return [html('p', {class: 'detail'}, `Round ${round}`), ...this.match.seats.map(line)];
    }

    choose({round}) {
        this.player.jump(round);
    }
}
