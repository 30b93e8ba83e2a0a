import dask.array as da
import segcircle

heights = da.arange(1_000_000, chunks=100_000)
starts = da.stack([heights * 0 - 1e6, heights], axis=-1).rechunk({1: 2})
hits = segcircle.intersects(starts, starts + [2e6, 0], (0, 0), 250_000)
print(hits.sum().compute())  # 250001
