## Rubrics

full_points = Full points, before any deductions
