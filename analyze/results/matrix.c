#include "analyze/results/matrix.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static size_t cell_count(const Matrix *matrix) {
    return (size_t)matrix->size * (size_t)matrix->size;
}

bool matrix_init(Matrix *matrix, int size) {
    matrix->size = size;
    matrix->cells = calloc(cell_count(matrix), sizeof *matrix->cells);
    return matrix->cells != NULL;
}

void matrix_destroy(Matrix *matrix) {
    free(matrix->cells);
    *matrix = (Matrix){0};
}

void matrix_clear(Matrix *matrix) {
    memset(matrix->cells, 0, cell_count(matrix) * sizeof *matrix->cells);
}

static double dot_product(const double *a, const double *b, int length) {
    double sum = 0;
    for (int i = 0; i < length; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

void matrix_factor(Matrix *matrix) {
    for (int i = 0; i < matrix->size; i++) {
        double *row = matrix_row(matrix, i);
        for (int j = 0; j < i; j++) {
            const double *above = matrix_row(matrix, j);
            row[j] = (row[j] - dot_product(row, above, j)) / above[j];
        }
        row[i] = sqrt(row[i] - dot_product(row, row, i));
    }
}

void matrix_solve(const Matrix *factor, double *vector) {
    for (int i = 0; i < factor->size; i++) {
        const double *row = matrix_row(factor, i);
        vector[i] = (vector[i] - dot_product(row, vector, i)) / row[i];
    }
    for (int i = factor->size - 1; i >= 0; i--) {
        const double *row = matrix_row(factor, i);
        vector[i] /= row[i];
        for (int j = 0; j < i; j++) {
            vector[j] -= row[j] * vector[i];
        }
    }
}

double matrix_quadratic_form(const Matrix *matrix, const double *vector) {
    double sum = 0;
    for (int i = 0; i < matrix->size; i++) {
        sum += vector[i] * dot_product(matrix_row(matrix, i), vector, matrix->size);
    }
    return sum;
}
