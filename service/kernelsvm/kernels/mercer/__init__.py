"""Tests of a kernel itself: Mercer's conditions, stationarity and isotropy."""
