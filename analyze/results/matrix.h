/* The little linear algebra that the ratings need. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Square. Zeroed, it may be destroyed. */
typedef struct {
    int size;
    double *cells; /* row by row */
} Matrix;

/* All zeros. False when memory runs out. */
bool matrix_init(Matrix *matrix, int size);
void matrix_destroy(Matrix *matrix);
void matrix_clear(Matrix *matrix);

static inline double *matrix_row(const Matrix *matrix, int row) {
    return matrix->cells + (size_t)row * (size_t)matrix->size;
}

/* Turns a symmetric, positive definite matrix into its Cholesky factor, for matrix_solve. */
void matrix_factor(Matrix *matrix);
/* Multiplies the vector by the inverse of the matrix that was factored. */
void matrix_solve(const Matrix *factor, double *vector);
/* The vector's transpose, times the matrix, times the vector. */
double matrix_quadratic_form(const Matrix *matrix, const double *vector);
