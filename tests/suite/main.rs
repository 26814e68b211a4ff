//! The integration tests, as one program so that it is linked once.
mod batch;
mod commands;
mod decode;
mod diagnostics;
mod exactness;
mod examples;
mod exports;
mod files;
mod formats;
mod grids;
mod language;
mod manual;
mod mock_solvers;
mod pictures;
mod real_solvers;
mod support;
