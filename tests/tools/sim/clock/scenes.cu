// Prints the times of work whose order and overlap test_clock.py knows.
#include <chrono>
#include <thread>

#include "timed.cuh"

constexpr int kCount = 1 << 16;
constexpr std::size_t kBytes = kCount * sizeof(float);

__global__ void iterate(float* values, int steps) {
  float x = values[own_index()];
  for (int step = 0; step < steps; ++step) x = x * x + 0.25F;
  values[own_index()] = x;
}

__global__ void count_at(const unsigned* places, int* bins) {
  atomicAdd(&bins[places[own_index()]], 1);
}

__global__ void spread(unsigned* places) { places[own_index()] = shuffled(own_index()) % kCount; }

// How often a thread tries depends on how far the other blocks are.
__global__ void add_by_swapping(unsigned* total) {
  if (threadIdx.x != 0) return;
  for (unsigned old = 0, seen; (seen = atomicCAS(total, old, old + 1)) != old;) old = seen;
}

__global__ void read_strided(const float* in, float* out, unsigned stride) {
  out[own_index()] = in[own_index() * stride % kCount];
}

// Each result is used at once, so a longer body needs no more registers.
template <int Unrolled>
__global__ void load_matrices(unsigned* out, int loads) {
  __shared__ uint4 rows[32];
  rows[threadIdx.x] = make_uint4(threadIdx.x, 1, 2, 3);
  __syncthreads();
  const auto row = static_cast<unsigned>(__cvta_generic_to_shared(&rows[threadIdx.x]));
  unsigned sum = 0;
  for (int done = 0; done < loads; done += Unrolled) {
#pragma unroll
    for (int i = 0; i < Unrolled; ++i) {
      unsigned a, b, c, d;
      asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                   : "=r"(a), "=r"(b), "=r"(c), "=r"(d)
                   : "r"(row));
      sum = (sum + a + b) ^ (c + d);
    }
  }
  out[own_index()] = sum;
}

// The loader of a tile. Each copy is one access of 16 bytes, with checks or without.
__global__ void turn_round(const uint4* in, uint4* out, unsigned count) {
  __shared__ uint4 tile[256];
  uint4 value = {};
  if (own_index() < count) value = in[own_index()];
  tile[threadIdx.x] = value;
  __syncthreads();
  out[own_index()] = tile[255 - threadIdx.x];
}

void time_streams(float* device, float* other) {
  float* pinned = nullptr;
  cudaMallocHost(&pinned, kBytes);
  std::fill_n(pinned, kCount, 0.0F);
  cudaStream_t first, second;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  cudaEvent_t uploaded;
  cudaEventCreateWithFlags(&uploaded, cudaEventDisableTiming);
  const auto upload = [&](cudaStream_t stream) {
    cudaMemcpyAsync(other, pinned, kBytes, cudaMemcpyHostToDevice, stream);
  };
  const auto compute = [&](cudaStream_t stream) {
    iterate<<<kCount / 256, 256, 0, stream>>>(device, 1500);
  };
  timed("upload", [&] { upload(first); });
  timed("compute", [&] { compute(first); });
  timed("one_stream", [&] { upload(first), compute(first); });
  timed("two_streams", [&] { upload(first), compute(second); });
  timed("default_stream", [&] { upload(first), compute(nullptr); });
  timed("event_between", [&] {
    upload(first);
    cudaEventRecord(uploaded, first);
    cudaStreamWaitEvent(second, uploaded);
    compute(second);
  });
  timed("one_warp", [&] { iterate<<<1, 32, 0, first>>>(device, 50000); });
  timed("two_warps", [&] {
    iterate<<<1, 32, 0, first>>>(device, 50000);
    iterate<<<1, 32, 0, second>>>(other, 50000);
  });
  cudaEventDestroy(uploaded);
  cudaStreamDestroy(first);
  cudaStreamDestroy(second);
  cudaFreeHost(pinned);
}

int main() {
  cudaDeviceProp gpu;
  cudaGetDeviceProperties(&gpu, 0);
  std::printf("%s\nmultiprocessors %d\n", gpu.name, gpu.multiProcessorCount);
  const Zeros<float> device(kCount), other(kCount);
  const Zeros<unsigned> places(kCount), total(1);
  const Zeros<int> bins(kCount);
  time_streams(device.data, other.data);

  const auto count = [&] { count_at<<<kCount / 256, 256>>>(places.data, bins.data); };
  timed("one_bin", count);
  spread<<<kCount / 256, 256>>>(places.data);
  timed("many_bins", count);
  timed("swaps", [&] { add_by_swapping<<<2048, 32>>>(total.data); });

  const auto read = [&](unsigned stride) {
    read_strided<<<128, 256>>>(device.data, other.data, stride);
  };
  for (int launch = 0; launch < 400; ++launch) read(1);
  timed("stride_1", [&] { read(1); });
  timed("stride_32", [&] { read(32); });
  timed("few_matrices", [&] { load_matrices<8><<<128, 32>>>(places.data, 96); });
  timed("many_matrices", [&] { load_matrices<96><<<128, 32>>>(places.data, 96); });
  const Zeros<uint4> vectors(kCount), turned(kCount);
  timed("vectors", [&] { turn_round<<<kCount / 256, 256>>>(vectors.data, turned.data, kCount); });
  timed("sleep", [] { std::this_thread::sleep_for(std::chrono::milliseconds(20)); });
}
