// How often the stand-in won when it took over in each round, on the score chart's axis of rounds.

const CHANCES_HEIGHT = 80;

class ChanceChart extends Chart {
    constructor(player) {
        super(player, byId('chances'));
        this.plotHeight = CHANCES_HEIGHT;
        this.chances = this.match.chances;
    }

    y(share) {
        return this.bottom - this.plotHeight * share;
    }

    drawPlot() {
        const seat = this.match.seats[this.chances.seat];
        for (const share of [0, 0.5, 1]) {
            this.addGridLine(this.y(share), `${100 * share}%`);
        }
        const points = this.chances.trials.map(
            ({round, playouts, wins}) => ({cx: this.axis.x(round), cy: this.y(wins / playouts)}));
        const d = `M${points.map(({cx, cy}) => `${cx} ${cy}`).join('L')}`;
        this.element.append(
            svg('path', {class: 'series', d, stroke: seatColor(seat)}),
            ...points.map(at => svg('circle', {...at, r: 2.5, fill: seatColor(seat)})));
        const last = this.chances.trials.findIndex(({round}) => round === this.chances.lastChance);
        if (last >= 0) {
            this.drawLastChance(points[last]);
        }
    }

    drawLastChance(at) {
        const label = {
            class: 'label halo',
            x: at.cx + 10,
            y: Math.max(at.cy - 8, CHART_MARGINS.top)
        };
        this.element.append(
            svg('circle', {...at, class: 'last-chance', r: 5.5}),
            svg('text', label, 'last chance'));
    }

    /** Only some rounds were tried. */
    nearestTrial({x}) {
        const distance = ({round}) => Math.abs(this.axis.x(round) - x);
        return this.chances.trials.reduce((a, b) => distance(b) < distance(a) ? b : a);
    }

    describe(spot) {
        const {round, playouts, wins, meanMargin} = this.nearestTrial(spot);
        const margin = `${Math.abs(Math.round(meanMargin))} ${meanMargin < 0 ? 'behind' : 'ahead'}`;
        return [
            html('p', {class: 'detail'}, `Taking over after round ${round}`),
            html('p', {}, `mason won ${wins} of ${playouts}, and on average finished ${margin}.`),
        ];
    }

    choose(spot) {
        this.player.visit(this.nearestTrial(spot).round);
    }
}
